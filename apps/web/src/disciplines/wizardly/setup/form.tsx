import { DEFAULT_ROUND_LIMIT, MAX_ROUND_LIMIT } from '@wandplay/rules'
import { SEATS } from '@wandplay/rules/wizardly'
import { useState } from 'react'
import { Toggle } from '../../../app/Toggle.tsx'
import type { SetupForm } from '../../screen.ts'
import { DuelistFields, readDuelist } from './DuelistFields.tsx'
import styles from './form.module.css'
import { OPTION_NAMES, OPTIONS } from './options.ts'

function Fields({ names }: { names: readonly string[] }) {
  const [perks, setPerks] = useState(true)
  return (
    <>
      <section>
        <h2>Competition rules</h2>
        {OPTION_NAMES.map((name) => (
          <Toggle key={name} name={name} title={OPTIONS[name].title} hint={OPTIONS[name].effect} />
        ))}
        <label className={`field ${styles.limit}`}>
          <span>Round limit</span>
          <input
            name="roundLimit"
            type="number"
            min={1}
            max={MAX_ROUND_LIMIT}
            defaultValue={DEFAULT_ROUND_LIMIT}
          />
          <small>Then the higher Prestige wins. Leave it empty for no limit.</small>
        </label>
      </section>
      <section>
        <h2>The duelists</h2>
        <Toggle
          name="perks"
          title="Perks"
          hint="Otherwise both duel as Basic"
          on
          onChange={setPerks}
        />
        {SEATS.map((seat) => (
          <DuelistFields key={seat} seat={seat} name={names[seat]} perks={perks} />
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
    perks: form.has('perks'),
    duelists: SEATS.map((seat) => readDuelist(form, seat)),
  }
}

export const form: SetupForm = { Fields, read }
