import type { Campaign } from '../campaign.ts'
import { inSeat } from '../skirmish/seats.ts'
import { type Device, deviceTitle, endOf, lossOf } from './device.ts'
import { DIALS } from './dials.ts'
import type { Duel } from './duel.ts'
import { INTERLUDES, senseOf } from './interludes.ts'
import { READY_MADE } from './ready-made.ts'
import { bereft, hpLeft, isSlain, type Sheet, saveOf, wounded } from './sheet.ts'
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

/** A loan that runs out goes back to the god who made it, or lies inert until it is returned. */
function afterHours(device: Device, hours: number): Device[] {
  if (device.bond !== 'loan' || device.hours === 0) return [device]
  if (device.hours > hours) return [{ ...device, hours: device.hours - hours }]
  return device.owner ? [{ ...device, bond: 'foreign', hours: 0 }] : []
}

export const campaign: Campaign<Sheet, Duel> = {
  sheet: sheetSchema,
  readyMade: READY_MADE,
  shown: (sheet) => sheet,

  summary(sheet) {
    const { calling, level, nature, hp, ac, devices, spells, padlocks } = sheet
    const left = spells.reduce((sum, spell) => sum + usesLeft(spell), 0)
    return [
      `Level ${level} ${nature === 'living' ? calling : nature}`,
      hpLeft(sheet) ? `${hpLeft(sheet)} of ${hp} HP` : 'Dead',
      `AC ${ac}, save ${saveOf(sheet)}`,
      ...devices.map((device) => `${deviceTitle(device)} (${describeBond(device)})`),
      ...(spells.length ? [`Spells left: ${left}`] : []),
      ...(padlocks ? [`Padlocks: ${padlocks}`] : []),
    ]
  },

  unfit: (sheet) => (hpLeft(sheet) ? null : 'they are dead'),
  sheetAfter: ({ duelists }, seat) => bereft(inSeat(duelists, seat).sheet),

  passTime(before, { hours, resting }) {
    const sheet = { ...before, devices: before.devices.flatMap((each) => afterHours(each, hours)) }
    const nights = resting && hpLeft(sheet) ? Math.floor(hours / NIGHT) : 0
    if (nights === 0) return sheet
    const spells = sheet.spells.map((spell) => ({ ...spell, spent: 0 }))
    return { ...wounded(sheet, -nights * sheet.level), spells }
  },

  bereave(sheet, company) {
    // A device knows its owner by name, so a living namesake keeps it whole.
    const lost = sheet.devices.filter(({ owner, bond }) => {
      const owners = company.filter((each) => bond !== 'attuned' && each.name === owner)
      return owners.length > 0 && owners.every((each) => isSlain(each.sheet))
    })
    if (lost.length === 0) return null
    return {
      sheet: { ...sheet, devices: sheet.devices.filter((device) => !lost.includes(device)) },
      facts: { lost: lost.map(lossOf) },
    }
  },

  tellBereavement: ({ lost }: { lost: ReturnType<typeof lossOf>[] }, name) =>
    lost
      .map(
        (each) => `With its owner dead, the ${deviceTitle(each)} that ${name} has ${endOf(each)}.`,
      )
      .join(' '),

  renaming(sheet, from, to) {
    if (!sheet.devices.some(({ owner }) => owner === from)) return null
    const devices = sheet.devices.map((each) =>
      each.owner === from ? { ...each, owner: to } : each,
    )
    return { ...sheet, devices }
  },

  interludes: INTERLUDES,
  ...DIALS,
}
