import { freeformNpc, MASTERS } from '@wandplay/bots'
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
import { Select } from '../../ui/Field.tsx'
import { Toggle } from '../../ui/Toggle.tsx'
import { readSeats, rosterOf, SeatFields } from '../skirmish/index.ts'
import styles from './form.module.css'

const titleOf = (rung: string) => (rung === 'none' ? 'None' : rungName(rung as Rung))

const LEVELS = [
  { key: 'magic', label: 'General Magic', options: ['none', ...FROM_POOR] },
  { key: 'health', label: 'Health', options: LADDER },
  { key: 'mana', label: 'Mana', options: ['none', ...LADDER] },
] as const

function Magician({ field }: { field(name: string): string }) {
  const [kind, setKind] = useState('Duelist')
  const sheet = { mana: 'none', ...DEFAULT_TRAITS, ...READY_MADE[kind] }
  return (
    <>
      <Select
        label="Magician"
        className={styles.narrow}
        name={field('kind')}
        options={Object.keys(READY_MADE)}
        value={kind}
        onChange={({ target }) => setKind(target.value)}
      />
      {LEVELS.map(({ key, ...level }) => (
        <Select
          className={styles.narrow}
          titleOf={titleOf}
          key={kind + key}
          name={field(key)}
          defaultValue={sheet[key]}
          {...level}
        />
      ))}
    </>
  )
}

export const form: SetupForm = {
  opponents: rosterOf(freeformNpc, MASTERS.freeform),
  Fields: ({ names }) => (
    <SeatFields names={names} perSeat={(field) => <Magician field={field} />}>
      <Toggle name="fudgePoints" title="Fudge points" hint="Each adds 1 to a roll" defaultChecked />
      <Toggle
        name="harder"
        title="Improvising is harder"
        hint="−1 to the rolls of any spell but a magician’s formulas"
      />
      <Toggle
        name="formulasOnly"
        title="Formulas only"
        hint="No composing: each magician keeps to the ready-made spells that they know"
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
    const improvisingPenalty = Number(data.has('harder'))
    return {
      duelists,
      bots,
      rules: { roundLimit, improvisingPenalty, ...Object.fromEntries(options) },
    }
  },
}
