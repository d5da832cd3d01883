import type { Campaign } from '../campaign.ts'
import { restsIn } from '../rest.ts'
import { inSeat } from '../skirmish/seats.ts'
import { type Device, deviceTitle } from './device.ts'
import { DIALS } from './dials.ts'
import type { Duel } from './duel.ts'
import { INTERLUDES, senseOf } from './interludes.ts'
import { afterHours, bereft, LOANS, namingOnly, ownerOf } from './loans.ts'
import { outside } from './outside.ts'
import { READY_MADE } from './ready-made.ts'
import { hpLeft, type Sheet, saveOf, wounded } from './sheet.ts'
import { sheetSchema } from './sheet-schema.ts'
import { usesLeft } from './spells.ts'

/** A night's rest brings back every spell, and a point of HP for each level. */
const NIGHT = 8

function describeBond(device: Device) {
  if (device.whereabouts !== 'carried') return `stolen, sensed ${senseOf(device.whereabouts)}`
  if (device.bond === 'foreign') return 'someone else’s'
  if (device.bond === 'loan') return device.hours ? `on loan for ${device.hours} h` : 'on loan'
  return device.proficiency
}

function describe(device: Device, whole = false) {
  const owner = whole && ownerOf(device)
  return `${deviceTitle(device)} (${describeBond(device)}${owner ? `, from ${owner.name}` : ''})`
}

export const campaign: Campaign<Sheet, Duel> = {
  sheet: sheetSchema,
  readyMade: READY_MADE,
  shown: namingOnly,

  summary(sheet, whole) {
    const { calling, level, nature, hp, ac, devices, spells, padlocks } = sheet
    const left = spells.reduce((sum, spell) => sum + usesLeft(spell), 0)
    return [
      `Level ${level} ${nature === 'living' ? calling : nature}`,
      hpLeft(sheet) ? `${hpLeft(sheet)} of ${hp} HP` : 'Dead',
      `AC ${ac}, save ${saveOf(sheet)}`,
      ...devices.map((device) => describe(device, whole)),
      ...(spells.length ? [`Spells left: ${left}`] : []),
      ...(padlocks ? [`Padlocks: ${padlocks}`] : []),
    ]
  },

  belongings: ({ devices }) => devices.map((device) => describe(device, true)),
  isDead: (sheet) => hpLeft(sheet) === 0,
  unfit: (sheet) => (hpLeft(sheet) ? null : 'they are dead'),
  sheetAfter: ({ duelists }, seat) => bereft(inSeat(duelists, seat).sheet),

  passTime(before, time) {
    const sheet = {
      ...before,
      devices: before.devices.flatMap((each) => afterHours(each, time.hours)),
    }
    const nights = hpLeft(sheet) ? restsIn(NIGHT, time) : 0
    if (nights === 0) return sheet
    const spells = sheet.spells.map((spell) => ({ ...spell, spent: 0 }))
    return { ...wounded(sheet, -nights * sheet.level), spells }
  },

  loans: LOANS,
  interludes: INTERLUDES,
  outside,
  ...DIALS,
}
