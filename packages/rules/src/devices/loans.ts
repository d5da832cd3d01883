import type { Identity, Party } from '../interlude.ts'
import { isSame, type Loans } from '../loans.ts'
import { type Device, deviceTitle, endOf, isBestowed, lossOf } from './device.ts'
import { isSlain, lostInDeath, ownershipFault, type Sheet } from './sheet.ts'

/** Whose a device is, if it is another character's. */
export const ownerOf = ({ bond, owner, ownerId }: Device): Identity | null =>
  owner && bond !== 'attuned' ? { id: ownerId, name: owner } : null

export function belongsTo(device: Device, character: Identity) {
  const owner = ownerOf(device)
  return owner !== null && isSame(owner, character)
}

export const ownedBy = ({ owner: _, ownerId: __, ...device }: Device, owner: Identity | null) =>
  ({
    ...device,
    ...(owner && { owner: owner.name }),
    ...(owner?.id && { ownerId: owner.id }),
  }) satisfies Device

export const atHome = (device: Device): Device => ({
  ...ownedBy(device, null),
  bond: 'attuned',
  hours: 0,
})

/** Who has the one device that this character may own, if another does. */
export const borrowerFrom = (owner: Identity, company: readonly Party<Sheet>[]) =>
  company.find(({ sheet }) =>
    sheet.devices.some((each) => belongsTo(each, owner) && !isBestowed(each)),
  )

const keeping = (sheet: Sheet, keep: (device: Device) => boolean): Sheet => ({
  ...sheet,
  devices: sheet.devices.filter(keep),
})

export const bereft = (sheet: Sheet) => keeping(sheet, (each) => !lostInDeath(sheet).includes(each))

const runsOut = (device: Device, hours: number) =>
  device.bond === 'loan' && device.hours > 0 && device.hours <= hours

/** A loan that runs out goes back to the god who made it, or lies inert until it is returned. */
export function afterHours(device: Device, hours: number): Device[] {
  if (runsOut(device, hours)) return device.owner ? [{ ...device, bond: 'foreign', hours: 0 }] : []
  if (device.bond !== 'loan' || device.hours === 0) return [device]
  return [{ ...device, hours: device.hours - hours }]
}

const withOwners: Loans<Sheet>['withOwners'] = (sheet, change) => ({
  ...sheet,
  devices: sheet.devices.map((each) =>
    ownedBy(each, each.owner ? change({ id: each.ownerId, name: each.owner }) : null),
  ),
})

/** An owner outside the party may be a hidden NPC. */
export const namingOnly = (sheet: Sheet, party: readonly Identity[] = []) =>
  withOwners(sheet, (owner) => (party.some((each) => isSame(owner, each)) ? owner : null))

type Told = ReturnType<typeof lossOf>
const ownersOf = (devices: Device[]) => devices.flatMap((each) => ownerOf(each) ?? [])
const sentences = <T>(all: T[], tell: (each: T) => string) => all.map(tell).join(' ')

export const LOANS: Loans<Sheet> = {
  withOwners,

  unborrowed: (sheet, drops = () => true) =>
    keeping(sheet, (each) => {
      const owner = ownerOf(each)
      return !(owner && drops({ owner, title: deviceTitle(each) }))
    }),

  owned: (holder) =>
    holder.sheet.devices.flatMap((each) => {
      const owner = each.bond === 'attuned' ? holder : ownerOf(each)
      return owner ? { owner, title: deviceTitle(each) } : []
    }),

  bereave(sheet, company) {
    const lost = sheet.devices.filter((device) => {
      // Where only a name is known, a living namesake keeps it whole.
      const owners = company.filter((each) => belongsTo(device, each))
      return owners.length > 0 && owners.every((each) => isSlain(each.sheet))
    })
    if (lost.length === 0) return null
    return {
      sheet: keeping(sheet, (each) => !lost.includes(each)),
      facts: { lost: lost.map(lossOf) },
      owners: ownersOf(lost),
    }
  },

  lapse({ devices }, hours) {
    const due = devices.filter((each) => runsOut(each, hours))
    const lapsed = due.map((each) => ({ ...lossOf(each), kept: Boolean(each.owner) }))
    return due.length > 0 ? { facts: { lapsed }, owners: ownersOf(due) } : null
  },

  recall(owner, { devices }) {
    const theirs = devices.filter((each) => belongsTo(each, owner))
    if (theirs.length === 0 || isSlain(owner.sheet)) return null
    const sheet = { ...owner.sheet, devices: [...owner.sheet.devices, ...theirs.map(atHome)] }
    const fault = ownershipFault(sheet)
    if (!fault) return { sheet, facts: { returned: theirs.map(lossOf) } }
    const titles = theirs.map(deviceTitle).join(' and ')
    return {
      refusal: `${owner.name} cannot take back the ${titles}: ${fault}. Hand it to another, or destroy it, first.`,
    }
  },

  tell: {
    bereavement: ({ lost }: { lost: Told[] }, name) =>
      sentences(
        lost,
        (each) => `With its owner dead, the ${deviceTitle(each)} that ${name} has ${endOf(each)}.`,
      ),
    lapse: ({ lapsed }: { lapsed: (Told & { kept: boolean })[] }, name) =>
      sentences(lapsed, (each) => {
        const end = each.kept ? 'It lies inert until it is returned' : 'It goes back to its giver'
        return `${name}’s loan of the ${deviceTitle(each)} runs out. ${end}.`
      }),
    homecoming: ({ returned }: { returned: Told[] }, name) =>
      sentences(returned, (each) => `The ${deviceTitle(each)} comes back to ${name}.`),
  },
}
