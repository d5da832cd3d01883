import { SEATS, type Setup } from '@wandplay/rules/wizardly'
import { use, useEffect, useRef, useState } from 'react'
import { ForTournament } from '../../../match/for-tournament.ts'
import { RoundLimitField } from '../../../match/RoundLimitField.tsx'
import type { SetupForm } from '../../../match/screen.ts'
import { Toggle } from '../../../ui/Toggle.tsx'
import { ROSTER } from '../opponents/roster.tsx'
import { DuelistFields, readDuelist } from './DuelistFields.tsx'
import styles from './form.module.css'
import { OPTION_NAMES, OPTIONS } from './options.ts'
import { type Preset, Presets } from './Presets.tsx'
import { Solvability } from './Solvability.tsx'

function Choices({ names, preset }: { names: readonly string[]; preset: Preset }) {
  const [chosen, setPerks] = useState<boolean>()
  const perks = chosen ?? preset.perks
  return (
    <>
      <section>
        <h2>Competition rules</h2>
        {OPTION_NAMES.map((name) => (
          <Toggle
            key={name}
            name={name}
            title={OPTIONS[name].title}
            hint={OPTIONS[name].effect}
            defaultChecked={name === 'disgrace' && preset.disgrace}
          />
        ))}
        <RoundLimitField winner="the higher Prestige" />
      </section>
      <section>
        <h2>The duelists</h2>
        <Toggle
          name="perks"
          title="Perks"
          hint="Otherwise both duel as Basic"
          checked={perks}
          onChange={setPerks}
        />
        {SEATS.map((seat) => (
          <DuelistFields key={seat} seat={seat} name={names[seat]} perks={perks} />
        ))}
      </section>
    </>
  )
}

const Fields: SetupForm['Fields'] = ({ names, practice }) => {
  // With an earned perk, practice would have no hints and no review.
  const usual = { perks: !(use(ForTournament) || practice), disgrace: false }
  const [{ preset = usual, turn }, setStart] = useState<{ preset?: Preset; turn: number }>({
    turn: 0,
  })
  const [edits, setEdits] = useState(0)
  const [terms, setTerms] = useState<ReturnType<typeof read> | null>(null)
  const fields = useRef<HTMLDivElement>(null)
  // Read after the render, since one field can switch another off.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the inputs change with these
  useEffect(() => {
    setTerms(read(new FormData(fields.current?.closest('form') ?? undefined)))
  }, [turn, edits, practice])
  return (
    <div ref={fields} className={styles.fields} onChange={() => setEdits(edits + 1)}>
      <Presets onChoose={(chosen) => setStart({ preset: chosen, turn: turn + 1 })} />
      <Choices key={turn} names={names} preset={preset} />
      {terms && <Solvability {...terms} />}
    </div>
  )
}

function read(form: FormData) {
  const limit = form.get('roundLimit')
  return {
    rules: {
      caldwen: form.has('caldwen'),
      gentlefolk: form.has('gentlefolk'),
      disgrace: form.has('disgrace'),
      roundLimit: limit ? Number(limit) : null,
    },
    perks: form.has('perks'),
    duelists: [readDuelist(form, 0), readDuelist(form, 1)] satisfies Setup['duelists'],
  }
}

export const form: SetupForm = { Fields, read, opponents: ROSTER }
