import type { Aftermath, Interlude } from '../campaign.ts'
import { fields, named, numberField } from '../schema.ts'
import { inSeat } from '../skirmish/seats.ts'
import { type Device, deviceTitle, endOf, isBestowed, isOwned, PLAIN_DEVICE } from './device.ts'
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
import { UNDEAD_NAMES, type Undead } from './turning.ts'

const { kind, plus, proficiency, bestowed, whereabouts } = DEVICE_FIELDS
const hours = DEVICE_FIELDS.hours.meta({ title: 'On loan for this many hours (0 for no loan)' })
const which = numberField('Which device on the sheet', 1, MAX_DEVICES, 1)

type Chosen = { device: number }

const noSuchDevice = (name: string | undefined, { device }: Chosen) => ({
  refusal: `${name} has no device${device > 1 ? ` number ${device}` : ''}.`,
})

/** The sheet with one more device, or why it cannot have it. */
function receiving(sheet: Sheet, device: Device, name = ''): Sheet | { refusal: string } {
  const after = { ...sheet, devices: [...sheet.devices, device] }
  const fault = hpLeft(sheet) === 0 ? 'the dead can take nothing' : ownershipFault(after)
  return fault ? { refusal: `${name} cannot have it: ${fault}.` } : after
}

export const senseOf = ({ whereabouts }: Device) =>
  whereabouts === 'another plane' ? 'on another plane' : `to the ${whereabouts}`

const attune: Interlude<
  Sheet,
  Pick<Device, 'kind' | 'plus' | 'proficiency' | 'bestowed' | 'hours'>
> = {
  title: 'Attune or bestow a new device',
  roles: ['Owner'],
  input: fields({ kind, plus, proficiency, bestowed, hours }),
  settle(sheets, input, { names: [name] }) {
    const device: Device = { ...PLAIN_DEVICE, ...input, bond: input.hours ? 'loan' : 'attuned' }
    const sheet = receiving(inSeat(sheets, 0), device, name)
    if ('refusal' in sheet) return sheet
    const how = isBestowed(device) ? 'is granted' : 'is attuned to'
    const term = input.hours ? `, on loan for ${input.hours} hours` : ''
    return { sheets: [sheet], told: [`${name} ${how} a new ${deviceTitle(device)}${term}.`] }
  },
}

const lend: Interlude<Sheet, Chosen & { hours: number }> = {
  title: 'Lend, hand over or return a device',
  roles: ['Giver', 'Recipient'],
  input: fields({ device: which, hours }),
  settle(sheets, input, { names: [giver, recipient] }): Aftermath<Sheet> {
    const from = inSeat(sheets, 0)
    const device = from.devices[input.device - 1]
    if (!device) return noSuchDevice(giver, input)
    if (device.whereabouts !== 'carried') return { refusal: `${giver}’s device is stolen.` }
    const { owner = device.bond === 'attuned' ? giver : undefined, ...rest } = device
    const home = owner === recipient
    if (!home && input.hours && device.bond !== 'attuned') {
      return { refusal: 'Only the one it is attuned to can lend a device.' }
    }
    const passed: Device = home
      ? { ...rest, bond: 'attuned', hours: 0 }
      : {
          ...rest,
          ...(owner && { owner }),
          bond: input.hours ? 'loan' : 'foreign',
          hours: input.hours,
        }
    const to = receiving(inSeat(sheets, 1), passed, recipient)
    if ('refusal' in to) return to
    const title = `the ${deviceTitle(device)} to ${recipient}`
    const told = {
      attuned: `${giver} returns ${title}.`,
      loan: `${giver} lends ${title} for ${input.hours} hours.`,
      foreign: `${giver} hands ${title}, for whom it will not work.`,
    }
    const devices = from.devices.toSpliced(input.device - 1, 1)
    return { sheets: [{ ...from, devices }, to], told: [told[passed.bond]] }
  },
}

const steal: Interlude<Sheet, Chosen & Pick<Device, 'whereabouts'>> = {
  title: 'A device is stolen, sensed or recovered',
  roles: ['Owner'],
  input: fields({ device: which, whereabouts }),
  settle(sheets, input, { names: [name] }) {
    const sheet = inSeat(sheets, 0)
    const device = sheet.devices[input.device - 1]
    if (!device) return noSuchDevice(name, input)
    if (!isOwned(device)) return { refusal: 'Only its owner can sense a device.' }
    const moved = { ...device, whereabouts: input.whereabouts }
    const told =
      moved.whereabouts === 'carried'
        ? `${name} has the ${deviceTitle(device)} again.`
        : `${name} senses the stolen ${deviceTitle(device)} ${senseOf(moved)}.`
    return {
      sheets: [{ ...sheet, devices: sheet.devices.with(input.device - 1, moved) }],
      told: [told],
    }
  },
}

const destroy: Interlude<Sheet, Chosen> = {
  title: 'Destroy a device',
  roles: ['Owner'],
  input: fields({ device: which }),
  settle(sheets, input, { names: [name] }) {
    const sheet = inSeat(sheets, 0)
    const device = sheet.devices[input.device - 1]
    if (!device) return noSuchDevice(name, input)
    if (!isOwned(device)) {
      return { refusal: 'Its owner pays for a destroyed device, so return it to them first.' }
    }
    const after = withDeviceDestroyed(sheet, input.device - 1)
    const told = `The ${deviceTitle(device)} is destroyed, and ${name} loses ${sheet.hp - after.hp} HP for good.`
    return { sheets: [after], told: [told] }
  },
}

const die: Interlude<Sheet, { rises: 'no' | Undead }> = {
  title: 'Death',
  roles: ['Deceased'],
  input: fields({
    rises: named('a kind of undead', ['no', ...UNDEAD_NAMES])
      .default('no')
      .meta({ title: 'Rises as undead' }),
  }),
  settle(sheets, { rises }, { names: [name] }) {
    const sheet = inSeat(sheets, 0)
    if (rises !== 'no') {
      return {
        sheets: [{ ...sheet, nature: rises, wounds: 0 }],
        told: [`${name} rises as undead (${rises}), and keeps any device.`],
      }
    }
    const dead = { ...sheet, wounds: sheet.hp }
    const ends = lostInDeath(dead).map((device) => `The ${deviceTitle(device)} ${endOf(device)}.`)
    return { sheets: [bereft(dead)], told: [`${name} dies.`, ...ends] }
  },
}

const heal: Interlude<Sheet> = {
  title: 'Be healed or raised at a temple',
  roles: ['Patient'],
  input: fields({}),
  settle(sheets, _, { inTown, names: [name] }) {
    const sheet = inSeat(sheets, 0)
    if (!inTown) return { refusal: 'Temples are found in town.' }
    const told = hpLeft(sheet) ? `${name} is healed of every wound.` : `${name} is raised.`
    return { sheets: [{ ...sheet, wounds: 0 }], told: [told] }
  },
}

const padlocks: Interlude<Sheet, { count: number }> = {
  title: 'Buy iron padlocks',
  roles: ['Buyer'],
  input: fields({
    count: numberField('How many', 1, NUMBERS.padlocks.max, 1),
  }),
  settle(sheets, { count }, { inTown, names: [name] }) {
    const sheet = inSeat(sheets, 0)
    const total = sheet.padlocks + count
    if (!inTown) return { refusal: 'Locksmiths are found in town.' }
    if (total > NUMBERS.padlocks.max)
      return { refusal: `${name} can carry ${NUMBERS.padlocks.max} at most.` }
    return { sheets: [{ ...sheet, padlocks: total }], told: [`${name} buys padlocks: ${count}.`] }
  },
}

export const INTERLUDES = { attune, lend, steal, destroy, die, heal, padlocks }
