import { capitalised } from '@wandplay/rules'
import {
  ENHANCING,
  MAX_DISTANCE,
  MAX_PLUS,
  NUMBERS,
  PROFICIENCIES,
  REACH,
  READY_MADE,
  USUAL,
  USUAL_DISTANCE,
} from '@wandplay/rules/devices'
import { useState } from 'react'
import type { SetupForm } from '../../match/screen.ts'
import { Toggle } from '../../ui/Toggle.tsx'
import { readSeats, SeatFields } from '../skirmish/index.ts'
import styles from './form.module.css'

const sheetOf = (title: string) => READY_MADE[title] ?? USUAL['magic-user']

function SheetFields({ field }: { field(name: string): string }) {
  const [made, setMade] = useState('Magic-user')
  const {
    hp,
    devices: [device],
  } = sheetOf(made)
  return (
    <>
      <label className={`field ${styles.wide}`}>
        <span>Character</span>
        <select name={field('made')} value={made} onChange={({ target }) => setMade(target.value)}>
          {Object.keys(READY_MADE).map((title) => (
            <option key={title}>{title}</option>
          ))}
        </select>
      </label>
      <label key={`${made} hp`} className="field">
        <span>HP</span>
        <input
          name={field('hp')}
          type="number"
          required
          min={NUMBERS.hp.min}
          max={NUMBERS.hp.max}
          defaultValue={hp}
        />
      </label>
      {device && (
        <>
          <label key={`${made} plus`} className="field">
            <span>{capitalised(device.kind)} plus</span>
            <input
              name={field('plus')}
              type="number"
              required
              min={1}
              max={MAX_PLUS}
              defaultValue={device.plus}
            />
          </label>
          <label key={`${made} proficiency`} className={`field ${styles.wide}`}>
            <span>Proficiency</span>
            <select name={field('proficiency')} defaultValue={device.proficiency}>
              {PROFICIENCIES.map((tier) => (
                <option key={tier} value={tier}>
                  {capitalised(tier)}
                </option>
              ))}
            </select>
          </label>
        </>
      )}
    </>
  )
}

export const form: SetupForm = {
  Fields: ({ names }) => (
    <SeatFields names={names} perSeat={(field) => <SheetFields field={field} />}>
      <Toggle
        name="olderEnhancing"
        title="The older enhancing"
        hint={`A wand adds ${ENHANCING.older}% a plus, in place of ${ENHANCING.usual}%`}
      />
      <Toggle
        name="opposedAlignments"
        title="Supremacy by alignment"
        hint="It also works between Law and Chaos"
      />
      <label className={`field ${styles.distance}`}>
        <span>Starting distance, in feet</span>
        <input
          name="distance"
          type="number"
          required
          min={REACH}
          max={MAX_DISTANCE}
          defaultValue={USUAL_DISTANCE}
        />
      </label>
    </SeatFields>
  ),
  read(data) {
    const { duelists, bots, roundLimit } = readSeats(data, (typed) => {
      const sheet = sheetOf(typed('made'))
      const chosen = { plus: Number(typed('plus')), proficiency: typed('proficiency') }
      return {
        ...sheet,
        hp: Number(typed('hp')),
        devices: sheet.devices.map((device) => ({ ...device, ...chosen })),
      }
    })
    const rules = {
      roundLimit,
      distance: Number(data.get('distance')),
      olderEnhancing: data.has('olderEnhancing'),
      opposedAlignments: data.has('opposedAlignments'),
    }
    return { duelists, bots, rules }
  },
}
