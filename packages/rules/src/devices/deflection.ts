import {
  bestOf,
  type Device,
  isSymbol,
  isWand,
  isWeapon,
  PROFICIENCIES,
  type Proficiency,
  works,
} from './device.ts'
import type { Move } from './moves.ts'
import type { Sheet } from './sheet.ts'
import { WEAPONS } from './weapons.ts'

export const MASTER_INITIATIVE = 2

/** Every limit on deflection, by name. */
export const LIMITS = {
  critical: 'a critical hit cannot be deflected',
  breath: 'a breath weapon cannot be deflected',
  area: 'an area spell cannot be deflected',
  unseen: 'an unseen attacker cannot be deflected',
  backstab: 'a backstab cannot be deflected',
  surprise: 'nobody can deflect while surprised',
  helpless: 'nobody can deflect while bound or stunned',
  hand: 'the device must be in hand as the round begins',
  unfit: 'bolas, darts, nets, slings and whips are unfit to deflect with',
  foreign: 'a device works for its owner alone',
  device: 'deflecting takes a personal weapon, wand or rod',
  unskilled: 'only the Skilled or better may hold a deflection',
  source: 'the deflection was declared against someone else',
  spent: 'a deflection stops one attack, and this one is spent',
  symbol: 'a Mystical Shield deflects only spells',
  wand: 'a wand’s deflection can be held only against spells',
}
export type Limit = keyof typeof LIMITS

/** A deflection that has been declared for this round. */
export interface Guard {
  device: Device
  source: number | null
  held: boolean
  spent: boolean
}

export type Threat = 'blow' | 'spell'

/** Tiers are cumulative. With a wand they count against spells only. */
export function reaches(device: Device, tier: Proficiency, threat: Threat) {
  const own = isWand(device) && threat === 'blow' ? 'basic' : device.proficiency
  return PROFICIENCIES.indexOf(own) >= PROFICIENCIES.indexOf(tier)
}

/** The device that would make this deflection, or the limit that leaves none. */
export function deflectorOf({ devices }: Sheet, { action, hold }: Move): Device | Limit {
  const sieves: [Limit, (device: Device) => boolean][] = [
    [
      'device',
      (each) => isSymbol(each) === (action === 'shield') && each.whereabouts === 'carried',
    ],
    ['foreign', works],
    ['unfit', (each) => !(isWeapon(each) && WEAPONS[each.kind].unfit)],
    ['hand', (each) => each.inHand],
    ['unskilled', (each) => !hold || reaches(each, 'skilled', 'spell')],
  ]
  let left = devices
  for (const [limit, passes] of sieves) {
    left = left.filter(passes)
    if (left.length === 0) return limit
  }
  return bestOf(left, works) ?? 'device'
}

export interface Attack {
  from: number
  threat: Threat
  /** What about the attack itself puts it beyond any deflection. */
  beyond: Limit | null
}

/** Why a guard does not meet this attack, or null if it does. */
export function limitOn(guard: Guard, { from, threat, beyond }: Attack): Limit | null {
  if (guard.spent) return 'spent'
  if (beyond) return beyond
  if (guard.source !== null && guard.source !== from) return 'source'
  if (threat === 'blow' && isSymbol(guard.device)) return 'symbol'
  return guard.held && !reaches(guard.device, 'skilled', threat) ? 'wand' : null
}
