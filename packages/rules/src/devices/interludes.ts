import type * as z from 'zod'
import { counted } from '../counted.ts'
import {
  belonging,
  type Interlude,
  interlude,
  type Party,
  paragraph,
  refuse,
} from '../interlude.ts'
import { fields, named, numberField, wholeNumber } from '../schema.ts'
import {
  type Device,
  deviceTitle,
  endOf,
  isBestowed,
  isOwned,
  lossOf,
  PLAIN_DEVICE,
} from './device.ts'
import { atHome, belongsTo, bereft, borrowerFrom, ownedBy, ownerOf } from './loans.ts'
import {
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
const which = belonging('Device', MAX_DEVICES)

/** House: the article says only that it takes much longer than other enchantments. */
const DAYS_A_PLUS = 30

const attunement = fields({
  kind,
  plus,
  proficiency,
  bestowed,
  hours,
  days: wholeNumber(0, 36_500)
    .optional()
    .meta({ title: `Days of work, if not ${DAYS_A_PLUS} a plus` }),
})

/** What is bestowed or lent is already made. */
const daysToAttune = (input: z.output<typeof attunement>) =>
  input.days ?? (isBestowed(input) || input.hours ? 0 : DAYS_A_PLUS * input.plus)

const deviceOf = ({ sheet, name }: Party<Sheet>, number: number) =>
  sheet.devices[number - 1] ??
  refuse(`${name} has no device${number > 1 ? ` number ${number}` : ''}.`)

const seen = ({ kind, plus }: Device) => ({ kind, plus })

function receiving(party: Party<Sheet>, device: Device, company: readonly Party<Sheet>[]): Sheet {
  const { sheet, name } = party
  // Or the one that is lent out could never come back.
  const borrower = isOwned(device) && !isBestowed(device) && borrowerFrom(party, company)
  if (borrower)
    refuse(
      `${name} has a device already, which ${borrower.name} holds. An owner has one at a time.`,
    )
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
    attunement,
    ([owner], input, { company }) => {
      const { days: _, ...made } = input
      const device: Device = { ...PLAIN_DEVICE, ...made, bond: input.hours ? 'loan' : 'attuned' }
      const terms = { bestowed: isBestowed(device), hours: input.hours, days: daysToAttune(input) }
      return {
        sheets: [receiving(owner, device, company)],
        facts: { device: seen(device), ...terms },
      }
    },
    ({ device, bestowed, hours, days }, name) => {
      const how = bestowed ? 'is granted' : 'is attuned to'
      const term = hours ? `, on loan for ${hours} hours` : ''
      const work = days ? `, after ${counted(days, 'day')} of work` : ''
      return `${name} ${how} a new ${deviceTitle(device)}${term}${work}.`
    },
    daysToAttune,
  ),

  lend: interlude(
    'Lend, hand over or return a device',
    ['Giver', 'Recipient'],
    fields({ device: which, hours: hours.meta({ ...hours.meta(), examples: [24] }) }),
    ([giver, recipient], { device: number, hours }, { company }) => {
      const device = deviceOf(giver, number)
      if (device.whereabouts !== 'carried') refuse(`${giver.name}’s device is stolen.`)
      const owner = device.bond === 'attuned' ? giver : ownerOf(device)
      const home = belongsTo(device, recipient)
      if (!home && hours && device.bond !== 'attuned') {
        refuse('Only the one it is attuned to can lend a device. To hand it on, give 0 hours.')
      }
      const passed: Device = home
        ? atHome(device)
        : { ...ownedBy(device, owner), bond: hours ? 'loan' : 'foreign', hours }
      const devices = giver.sheet.devices.toSpliced(number - 1, 1)
      return {
        sheets: [{ ...giver.sheet, devices }, receiving(recipient, passed, home ? [] : company)],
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
    ['Holder'],
    fields({ device: which }),
    ([holder], { device: number }, { company }) => {
      const device = deviceOf(holder, number)
      const after = withDeviceDestroyed(holder.sheet, number - 1)
      const facts = { device: seen(device), cost: holder.sheet.hp - after.hp }
      // Once a loan is over it is the owner who pays, wherever they are.
      const owner = !isOwned(device) && company.find((each) => belongsTo(device, each))
      if (!owner) return { sheets: [after], facts }
      const devices = [atHome(device), ...owner.sheet.devices]
      const sheet = withDeviceDestroyed({ ...owner.sheet, devices }, 0)
      const cost = owner.sheet.hp - sheet.hp
      return { sheets: [after], others: [{ ...owner, sheet }], facts: { ...facts, cost } }
    },
    ({ device, cost }, holder, owner = holder) =>
      `The ${deviceTitle(device)} is destroyed${cost ? `, and ${owner} loses ${cost} HP for good` : ''}.`,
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
