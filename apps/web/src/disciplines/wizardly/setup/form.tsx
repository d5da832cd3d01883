import { DEFAULT_ROUND_LIMIT } from '@wandplay/rules'
import { SEATS } from '@wandplay/rules/wizardly'
import { Toggle } from '../../../app/Toggle.tsx'
import type { SetupForm } from '../../screen.ts'
import { DuelistFields, readDuelist } from './DuelistFields.tsx'
import styles from './form.module.css'
import { OPTION_NAMES, OPTIONS } from './options.ts'

function Fields({ names }: { names: readonly string[] }) {
  return (
    <>
      <section>
        <h2>Competition rules</h2>
        {OPTION_NAMES.map((name) => (
          <Toggle key={name} name={name} title={OPTIONS[name].title} hint={OPTIONS[name].effect} />
        ))}
        <label className={`field ${styles.limit}`}>
          <span>Round limit</span>
          <input name="roundLimit" type="number" min={1} defaultValue={DEFAULT_ROUND_LIMIT} />
          <small>Then the higher Prestige wins. Leave it empty for no limit.</small>
        </label>
      </section>
      <section>
        <h2>The duelists</h2>
        {SEATS.map((seat) => (
          <DuelistFields key={seat} seat={seat} name={names[seat]} />
        ))}
      </section>
    </>
  )
}

function read(form: FormData) {
  const limit = form.get('roundLimit')
  return {
    rules: {
      ...Object.fromEntries(OPTION_NAMES.map((name) => [name, form.has(name)])),
      roundLimit: limit ? Number(limit) : null,
    },
    duelists: SEATS.map((seat) => readDuelist(form, seat)),
  }
}

export const form: SetupForm = { Fields, read }
