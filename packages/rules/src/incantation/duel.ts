import { inSeat, type Skirmish } from '../skirmish/seats.ts'
import { type Combatant, lastSideStanding, sidesOf } from '../skirmish/sides.ts'
import type { Affinity } from './affinities.ts'
import type { Versioned } from './editions.ts'
import type { Marks } from './marks.ts'
import { SPARE_WANDS } from './rack.ts'
import type { Setup } from './setup.ts'
import { hpLeft, type Rules, type Sheet } from './sheet.ts'
import type { Wand } from './wand.ts'
import type { Spell } from './words.ts'

/** All that duelists know of themselves. Previews are worked out from this alone. */
export interface Caster extends Omit<Sheet, 'hp' | 'damage'> {
  hp: number
  maxHp: number
  /** Which of the wands are in hand. */
  held: number[]
  marks: Marks
  /** The phrases already cast in this duel. */
  used: string[]
  /** The last spell cast on each kind of creature. */
  memories: { kind: string; spell: Spell; wand: number }[]
  /** The seats that dominate them in this round. */
  masters: number[]
  /** In version 1, the primary word of last round's spell, whose effect rests in this one. */
  resting: Affinity | null
}

export interface Duelist extends Caster, Combatant {
  name: string | null
  veiled: boolean
  /** The wands that the others have seen. */
  seen: number[]
  /** The immunities that the others know of. */
  known: Affinity[]
  /** The wands whose charges are this duel's, and not their own. */
  rationed: number[]
  /** The game master has called a backfire on the next incantation. */
  doomed: boolean
}

export type Duel = Skirmish<Rules, Duelist> & Versioned

export function startDuel({ rules, duelists }: Setup, sides = sidesOf({ duelists })): Duel {
  const entered = duelists.map((duelist, seat): Duelist => {
    const { name, damage, wands = SPARE_WANDS, immunities = [], ...sheet } = duelist
    const { charges } = rules
    const numbers = [...wands.keys()]
    const rationed = numbers.filter((index) => charges && wands[index]?.charges === undefined)
    const ration = (wand: Wand, index: number) =>
      charges && rationed.includes(index) ? { ...wand, charges, spent: 0 } : wand
    return {
      ...sheet,
      name: name ?? null,
      side: sides[seat] ?? seat,
      out: null,
      hp: hpLeft(duelist),
      maxHp: duelist.hp,
      immunities,
      wands: wands.map(ration),
      held: numbers.slice(0, sheet.hands),
      marks: {},
      used: [],
      memories: [],
      masters: [],
      resting: null,
      seen: [],
      known: [],
      rationed,
      doomed: false,
    }
  })
  return { rules, round: 0, duelists: entered, result: null }
}

export const duelistAt = ({ duelists }: Pick<Duel, 'duelists'>, seat: number) =>
  inSeat(duelists, seat)

/** Puts out whoever has no HP left, which may end the duel. */
export function countFallen(duel: Duel): Duel {
  const duelists = duel.duelists.map(
    (each): Duelist => (each.hp > 0 || each.out ? each : { ...each, out: 'defeat' }),
  )
  return { ...duel, duelists, result: lastSideStanding(duelists, 'defeat') }
}
