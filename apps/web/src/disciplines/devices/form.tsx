import { MASTERS, warden } from '@wandplay/bots'
import { capitalised } from '@wandplay/rules'
import {
  CHAMPIONS,
  ENHANCING,
  KIT_CALLINGS,
  MAX_DISTANCE,
  MAX_PLUS,
  NUMBERS,
  PROFICIENCIES,
  REACH,
  READY_MADE,
  type Sheet,
  USUAL_DISTANCE,
} from '@wandplay/rules/devices'
import { useState } from 'react'
import type { SetupForm } from '../../match/screen.ts'
import { NumberField, Select } from '../../ui/Field.tsx'
import { Toggle } from '../../ui/Toggle.tsx'
import { readSeats, rosterOf, SeatFields } from '../skirmish/index.ts'
import styles from './form.module.css'

/** The choice that gives a seat no sheet, so that its player's calling does. */
const BROUGHT = 'The calling they bring'

const SHEETS: Record<string, Sheet> = {
  ...Object.fromEntries(KIT_CALLINGS.map((calling) => [`Champion ${calling}`, CHAMPIONS[calling]])),
  ...READY_MADE,
}

function SheetFields({ field }: { field(name: string): string }) {
  const [made, setMade] = useState(BROUGHT)
  const sheet = SHEETS[made]
  const device = sheet?.devices[0]
  return (
    <>
      <Select
        className={styles.wide}
        label="Character"
        name={field('made')}
        value={made}
        onChange={({ target }) => setMade(target.value)}
        options={[BROUGHT, ...Object.keys(SHEETS)]}
      />
      {sheet && (
        <NumberField
          key={`${made} hp`}
          label="HP"
          name={field('hp')}
          min={NUMBERS.hp.min}
          max={NUMBERS.hp.max}
          defaultValue={sheet.hp}
        />
      )}
      {device && (
        <>
          <NumberField
            key={`${made} plus`}
            label={`${capitalised(device.kind)} plus`}
            name={field('plus')}
            min={1}
            max={MAX_PLUS}
            defaultValue={device.plus}
          />
          <Select
            key={`${made} proficiency`}
            className={styles.wide}
            label="Proficiency"
            name={field('proficiency')}
            defaultValue={device.proficiency}
            options={PROFICIENCIES}
            titleOf={capitalised}
          />
        </>
      )}
    </>
  )
}

export const form: SetupForm = {
  opponents: rosterOf(warden, MASTERS.devices),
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
      <NumberField
        className={styles.distance}
        label="Starting distance, in feet"
        name="distance"
        min={REACH}
        max={MAX_DISTANCE}
        defaultValue={USUAL_DISTANCE}
      />
    </SeatFields>
  ),
  read(data) {
    const { duelists, bots, roundLimit } = readSeats(data, (typed) => {
      const sheet = SHEETS[typed('made')]
      if (!sheet) return {}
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
