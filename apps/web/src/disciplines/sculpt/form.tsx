import { MASTERS, sculptor } from '@wandplay/bots'
import {
  DUELIST,
  MAX_ARMOR,
  MAX_ATTRIBUTE,
  MAX_HP,
  MAX_MAGIC_DICE,
  READY_MADE,
} from '@wandplay/rules/sculpt'
import { useState } from 'react'
import type { SetupForm } from '../../match/screen.ts'
import { NumberField, Select } from '../../ui/Field.tsx'
import { Toggle } from '../../ui/Toggle.tsx'
import { readSeats, rosterOf, SeatFields } from '../skirmish/index.ts'

const NUMBERS = [
  { key: 'hp', title: 'HP', min: 1, max: MAX_HP },
  { key: 'str', title: 'STR', min: 1, max: MAX_ATTRIBUTE },
  { key: 'dex', title: 'DEX', min: 1, max: MAX_ATTRIBUTE },
  { key: 'wil', title: 'WIL', min: 1, max: MAX_ATTRIBUTE },
  { key: 'armor', title: 'Armor', min: 0, max: MAX_ARMOR },
  { key: 'gifted', title: 'Magic Dice', min: 0, max: MAX_MAGIC_DICE },
] as const

function SheetFields({ field }: { field(name: string): string }) {
  const [made, setMade] = useState('Duelist')
  const sheet = READY_MADE[made] ?? DUELIST
  return (
    <>
      <Select
        label="Character"
        name={field('made')}
        value={made}
        onChange={({ target }) => setMade(target.value)}
        options={Object.keys(READY_MADE)}
      />
      {NUMBERS.map(({ key, title, min, max }) => (
        <NumberField
          key={made + key}
          label={title}
          name={field(key)}
          min={min}
          max={max}
          defaultValue={sheet[key]}
        />
      ))}
    </>
  )
}

export const form: SetupForm = {
  opponents: rosterOf(sculptor, MASTERS.sculpt),
  Fields: ({ names }) => (
    <SeatFields names={names} perSeat={(field) => <SheetFields field={field} />}>
      <Toggle name="far" title="Start Far apart" hint="Otherwise the sides start Near" />
    </SeatFields>
  ),
  read(data) {
    const { duelists, bots, roundLimit } = readSeats(data, (typed) => ({
      ...READY_MADE[typed('made')],
      ...Object.fromEntries(NUMBERS.map(({ key }) => [key, Number(typed(key))])),
    }))
    return { duelists, bots, rules: { roundLimit, range: data.has('far') ? 'far' : 'near' } }
  },
}
