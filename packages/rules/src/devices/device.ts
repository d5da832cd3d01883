import { BODY_PARTS, WEAPON_NAMES, type Weapon } from './weapons.ts'

export const MAX_PLUS = 4
/** Below this level a device can only be on loan. */
export const OWNER_LEVEL = 9

export type DeviceKind = 'wand' | 'rod' | 'symbol' | Weapon
export const DEVICE_KINDS: DeviceKind[] = [
  'wand',
  'rod',
  'symbol',
  ...WEAPON_NAMES.filter((weapon) => !BODY_PARTS.includes(weapon)),
]

export const PROFICIENCIES = ['basic', 'skilled', 'expert', 'master', 'grand master'] as const
export type Proficiency = (typeof PROFICIENCIES)[number]

/** A foreign device is attuned to someone else. */
export const BONDS = ['attuned', 'loan', 'foreign'] as const

/** Anything but the first is where the owner senses a stolen device to be. */
export const WHEREABOUTS = ['carried', 'north', 'east', 'south', 'west', 'another plane'] as const

export interface Device {
  kind: DeviceKind
  plus: number
  proficiency: Proficiency
  bestowed: boolean
  bond: (typeof BONDS)[number]
  /** What is left of a loan. At 0 it has no set end. */
  hours: number
  /** Whom it is attuned to, while someone else has it. */
  owner?: string | undefined
  /** That character's id at the table, which outlasts a change of name. */
  ownerId?: string | undefined
  whereabouts: (typeof WHEREABOUTS)[number]
  inHand: boolean
}

export const PLAIN_DEVICE: Device = {
  kind: 'wand',
  plus: 1,
  proficiency: 'basic',
  bestowed: false,
  bond: 'attuned',
  hours: 0,
  whereabouts: 'carried',
  inHand: true,
}

export const isWand = ({ kind }: Device) => kind === 'wand' || kind === 'rod'
export const isSymbol = ({ kind }: Pick<Device, 'kind'>) => kind === 'symbol'
export const isWeapon = (device: Device): device is Device & { kind: Weapon } =>
  !isWand(device) && !isSymbol(device)

/** Mortals cannot enchant a holy symbol, so every one is a god's gift. */
export const isBestowed = (device: Pick<Device, 'kind' | 'bestowed'>) =>
  device.bestowed || isSymbol(device)
/** A borrower counts as the owner while the loan lasts. */
export const isOwned = ({ bond }: Device) => bond !== 'foreign'
export const works = (device: Device) => isOwned(device) && device.whereabouts === 'carried'

/** The strongest working device of a sort. */
export function bestOf(devices: readonly Device[], sort: (device: Device) => boolean) {
  let best: Device | undefined
  for (const each of devices) {
    if (each.plus > (best?.plus ?? 0) && works(each) && sort(each)) best = each
  }
  return best
}

export const kindTitle = (kind: DeviceKind) => (kind === 'symbol' ? 'holy symbol' : kind)
export const deviceTitle = ({ kind, plus }: Pick<Device, 'kind' | 'plus'>) =>
  `${kindTitle(kind)} +${plus}`

/** As much of a device as is told when it ends with its owner. */
export const lossOf = (device: Device) => ({
  kind: device.kind,
  plus: device.plus,
  bestowed: isBestowed(device),
})

/** What becomes of a device when its owner is killed. */
export const endOf = (device: Pick<Device, 'kind' | 'bestowed'>) =>
  isBestowed(device) ? 'returns to the god who gave it' : 'disintegrates'
