import {
  DEFAULT_TRAITS,
  FROM_POOR,
  LADDER,
  READY_MADE,
  type Rung,
  rungName,
} from '@wandplay/rules/freeform'
import { useState } from 'react'
import type { SetupForm } from '../../match/screen.ts'
import { Toggle } from '../../ui/Toggle.tsx'
import { readSeats, SeatFields } from '../skirmish/index.ts'
import styles from './form.module.css'

function Level(props: { label: string; name: string; rungs: readonly string[]; usual: string }) {
  return (
    <label className="field">
      <span>{props.label}</span>
      <select className={styles.narrow} name={props.name} defaultValue={props.usual}>
        {props.rungs.map((rung) => (
          <option key={rung} value={rung}>
            {rung === 'none' ? 'None' : rungName(rung as Rung)}
          </option>
        ))}
      </select>
    </label>
  )
}

const LEVELS = [
  { key: 'magic', label: 'General Magic', rungs: ['none', ...FROM_POOR] },
  { key: 'health', label: 'Health', rungs: LADDER },
  { key: 'mana', label: 'Mana', rungs: ['none', ...LADDER] },
] as const

function Magician({ field }: { field(name: string): string }) {
  const [kind, setKind] = useState('Duelist')
  const sheet = { mana: 'none', ...DEFAULT_TRAITS, ...READY_MADE[kind] }
  return (
    <>
      <label className="field">
        <span>Magician</span>
        <select
          className={styles.narrow}
          name={field('kind')}
          value={kind}
          onChange={({ target }) => setKind(target.value)}
        >
          {Object.keys(READY_MADE).map((title) => (
            <option key={title}>{title}</option>
          ))}
        </select>
      </label>
      {LEVELS.map(({ key, ...level }) => (
        <Level key={kind + key} name={field(key)} usual={sheet[key]} {...level} />
      ))}
    </>
  )
}

export const form: SetupForm = {
  Fields: ({ names }) => (
    <SeatFields names={names} perSeat={(field) => <Magician field={field} />}>
      <Toggle name="fudgePoints" title="Fudge points" hint="Each adds 1 to a roll" on />
      <Toggle
        name="formulasOnly"
        title="Formulas only"
        hint="Otherwise a spell that a magician has not learnt can be improvised"
      />
      <Toggle
        name="wildMagic"
        title="Wild magic"
        hint="A natural +4 cannot be resisted, and a natural −4 rattles its caster"
      />
    </SeatFields>
  ),
  read(data) {
    const { duelists, bots, roundLimit } = readSeats(data, (typed) => ({
      ...READY_MADE[typed('kind')],
      ...Object.fromEntries(LEVELS.map(({ key }) => [key, typed(key)])),
    }))
    const options = ['fudgePoints', 'formulasOnly', 'wildMagic'].map((key) => [key, data.has(key)])
    return { duelists, bots, rules: { roundLimit, ...Object.fromEntries(options) } }
  },
}
