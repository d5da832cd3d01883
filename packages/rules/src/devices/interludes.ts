import { type Interlude, interlude, type Party, paragraph, refuse } from '../interlude.ts'
import { fields, named, numberField } from '../schema.ts'
import {
  type Device,
  deviceTitle,
  endOf,
  isBestowed,
  isOwned,
  lossOf,
  PLAIN_DEVICE,
} from './device.ts'
import {
  bereft,
  hpLeft,
  lostInDeath,
  MAX_DEVICES,
  NUMBERS,
  ownershipFault,
  type Sheet,
  withDeviceDestroyed,
} from './sheet.ts'
import { DEVICE_FIELDS } from './sheet-schema.ts'
import { UNDEAD_NAMES } from './turning.ts'

const { kind, plus, proficiency, bestowed, whereabouts } = DEVICE_FIELDS
const hours = DEVICE_FIELDS.hours.meta({ title: 'On loan for this many hours (0 for no loan)' })
const which = numberField('Which device on the sheet', 1, MAX_DEVICES, 1)

const deviceOf = ({ sheet, name }: Party<Sheet>, number: number) =>
  sheet.devices[number - 1] ??
  refuse(`${name} has no device${number > 1 ? ` number ${number}` : ''}.`)

const seen = ({ kind, plus }: Device) => ({ kind, plus })

function receiving({ sheet, name }: Party<Sheet>, device: Device): Sheet {
  const after = { ...sheet, devices: [...sheet.devices, device] }
  const fault = hpLeft(sheet) === 0 ? 'the dead can take nothing' : ownershipFault(after)
  return fault ? refuse(`${name} cannot have it: ${fault}.`) : after
}

export const senseOf = (whereabouts: Device['whereabouts']) =>
  whereabouts === 'another plane' ? 'on another plane' : `to the ${whereabouts}`

export const INTERLUDES: Record<string, Interlude<Sheet>> = {
  attune: interlude(
    'Attune or bestow a new device',
    ['Owner'],
    fields({ kind, plus, proficiency, bestowed, hours }),
    ([owner], input) => {
      const device: Device = { ...PLAIN_DEVICE, ...input, bond: input.hours ? 'loan' : 'attuned' }
      const facts = { device: seen(device), bestowed: isBestowed(device), hours: input.hours }
      return { sheets: [receiving(owner, device)], facts }
    },
    ({ device, bestowed, hours }, name) => {
      const how = bestowed ? 'is granted' : 'is attuned to'
      const term = hours ? `, on loan for ${hours} hours` : ''
      return `${name} ${how} a new ${deviceTitle(device)}${term}.`
    },
  ),

  lend: interlude(
    'Lend, hand over or return a device',
    ['Giver', 'Recipient'],
    fields({ device: which, hours }),
    ([giver, recipient], { device: number, hours }) => {
      const device = deviceOf(giver, number)
      if (device.whereabouts !== 'carried') refuse(`${giver.name}’s device is stolen.`)
      const { owner = device.bond === 'attuned' ? giver.name : undefined, ...rest } = device
      const home = owner === recipient.name
      if (!home && hours && device.bond !== 'attuned') {
        refuse('Only the one it is attuned to can lend a device.')
      }
      const passed: Device = home
        ? { ...rest, bond: 'attuned', hours: 0 }
        : { ...rest, ...(owner && { owner }), bond: hours ? 'loan' : 'foreign', hours }
      const devices = giver.sheet.devices.toSpliced(number - 1, 1)
      return {
        sheets: [{ ...giver.sheet, devices }, receiving(recipient, passed)],
        facts: { device: seen(device), bond: passed.bond, hours: passed.hours },
      }
    },
    ({ device, bond, hours }, giver, recipient) => {
      const title = `the ${deviceTitle(device)} to ${recipient}`
      if (bond === 'attuned') return `${giver} returns ${title}.`
      if (bond === 'loan') return `${giver} lends ${title} for ${hours} hours.`
      return `${giver} hands ${title}, for whom it will not work.`
    },
  ),

  steal: interlude(
    'A device is stolen, sensed or recovered',
    ['Owner'],
    fields({ device: which, whereabouts }),
    ([owner], { device: number, whereabouts }) => {
      const device = deviceOf(owner, number)
      if (!isOwned(device)) refuse('Only its owner can sense a device.')
      const devices = owner.sheet.devices.with(number - 1, { ...device, whereabouts })
      return { sheets: [{ ...owner.sheet, devices }], facts: { device: seen(device), whereabouts } }
    },
    ({ device, whereabouts }, name) =>
      whereabouts === 'carried'
        ? `${name} has the ${deviceTitle(device)} again.`
        : `${name} senses the stolen ${deviceTitle(device)} ${senseOf(whereabouts)}.`,
  ),

  destroy: interlude(
    'Destroy a device',
    ['Owner'],
    fields({ device: which }),
    ([owner], { device: number }) => {
      const device = deviceOf(owner, number)
      if (!isOwned(device))
        refuse('Its owner pays for a destroyed device, so return it to them first.')
      const after = withDeviceDestroyed(owner.sheet, number - 1)
      return { sheets: [after], facts: { device: seen(device), cost: owner.sheet.hp - after.hp } }
    },
    ({ device, cost }, name) =>
      `The ${deviceTitle(device)} is destroyed, and ${name} loses ${cost} HP for good.`,
  ),

  die: interlude(
    'Death',
    ['Deceased'],
    fields({
      rises: named('a kind of undead', ['no', ...UNDEAD_NAMES])
        .default('no')
        .meta({ title: 'Rises as undead' }),
    }),
    ([{ sheet }], { rises }) => {
      const dead = { ...sheet, wounds: sheet.hp }
      const after = rises === 'no' ? bereft(dead) : { ...sheet, nature: rises, wounds: 0 }
      const lost = rises === 'no' ? lostInDeath(dead).map(lossOf) : []
      return { sheets: [after], facts: { rises, lost } }
    },
    ({ rises, lost }, name) =>
      paragraph(
        rises === 'no'
          ? `${name} dies.`
          : `${name} rises as undead (${rises}), and keeps any device.`,
        ...lost.map((device) => `The ${deviceTitle(device)} ${endOf(device)}.`),
      ),
  ),

  heal: interlude(
    'Be healed or raised at a temple',
    ['Patient'],
    fields({}),
    ([{ sheet }], _, { inTown }) => {
      if (!inTown) refuse('Temples are found in town.')
      return { sheets: [{ ...sheet, wounds: 0 }], facts: { raised: !hpLeft(sheet) } }
    },
    ({ raised }, name) => (raised ? `${name} is raised.` : `${name} is healed of every wound.`),
  ),

  padlocks: interlude(
    'Buy iron padlocks',
    ['Buyer'],
    fields({ count: numberField('How many', 1, NUMBERS.padlocks.max, 1) }),
    ([{ sheet, name }], { count }, { inTown }) => {
      const padlocks = sheet.padlocks + count
      if (!inTown) refuse('Locksmiths are found in town.')
      if (padlocks > NUMBERS.padlocks.max)
        refuse(`${name} can carry ${NUMBERS.padlocks.max} at most.`)
      return { sheets: [{ ...sheet, padlocks }], facts: { count } }
    },
    ({ count }, name) => `${name} buys padlocks: ${count}.`,
  ),
}
