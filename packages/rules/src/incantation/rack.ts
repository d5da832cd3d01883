import { type Dice, pick } from '../dice.ts'
import { AFFINITIES, type Affinity } from './affinities.ts'
import type { Shares, Wand } from './wand.ts'

export const RACK_LEVEL = 4
export const WANDS_BROUGHT = 2

export const RACK_IDS = ['steam', 'storm', 'barrow', 'ordeal', 'snare', 'yoke', 'heresy'] as const
type RackId = (typeof RACK_IDS)[number]

const racked = (shares: Shares, level = RACK_LEVEL): Wand => ({ level, shares, potency: 1 })

/** Evenly matched wands that anyone may borrow. Each affinity is on exactly one of them. */
export const RACK: Record<RackId, Wand> = {
  steam: racked({ fire: 50, water: 50 }),
  storm: racked({ air: 50, electricity: 50 }),
  barrow: racked({ earth: 50, blood: 50 }),
  ordeal: racked({ athletics: 50, truth: 50 }),
  // Its snare costs the foe a whole round, which is worth a level.
  snare: racked({ revelation: 50, web: 50 }, RACK_LEVEL - 1),
  yoke: racked({ demand: 50, obedience: 50 }),
  heresy: racked({ blaspheme: 50, theft: 50 }),
}

/** What a player chooses before a duel. Whatever is left out is chosen by chance. */
export interface Kit {
  /** Up to two different wands of the rack. */
  wands?: RackId[] | undefined
  immunity?: Affinity | undefined
}

export function fillKit(kit: Kit, roll: Dice): { wands: RackId[]; immunity: Affinity } {
  const wands = [...(kit.wands ?? [])]
  while (wands.length < WANDS_BROUGHT) {
    const left = RACK_IDS.filter((id) => !wands.includes(id))
    wands.push(pick(left, roll))
  }
  return { wands, immunity: kit.immunity ?? pick(AFFINITIES, roll) }
}

/** Forged wands take the rack's places, the last place first. */
export const wandsBrought = (
  racked: readonly RackId[],
  forged: readonly Wand[],
  rack = RACK,
): Wand[] => [...forged, ...racked.map((id) => rack[id])].slice(0, WANDS_BROUGHT)

/** For a sheet that names no wands and comes with no kit, as in a script. */
export const SPARE_WANDS = [RACK.steam, RACK.storm]
