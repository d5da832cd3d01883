import { capitalised } from '../../capitalised.ts'
import { type Dice, sumOf } from '../../dice.ts'
import { type Affinity, CONFLICTS } from '../affinities.ts'
import { dominantOf, hasProperty, type Wand, wandName, withRevealed } from '../wand.ts'

/** In the field, a d30 of this or less sets a traded wand off. */
export const TRADE_RISK = 5

/** `wand` is the wand afterwards, whoever has it: trying to part with one can reveal a property. */
interface Parting {
  parted: boolean
  wand: Wand
  /** It is possessive, and would not leave its holder. */
  clung: boolean
}

interface Trade extends Parting {
  /** Null where nothing was rolled. */
  die: number | null
  dice: number[]
  /** Taken in full by the giver and by the recipient. */
  damage: number
}

export function drop(wand: Wand): Parting {
  const clung = hasProperty(wand, 'possessive')
  return { parted: !clung, clung, wand: withRevealed(wand, ['possessive']) }
}

/** Free in town. In the field it fails only if the wand goes off and knocks the recipient out. */
export function trade(
  wand: Wand,
  { inTown, recipientHp, roll }: { inTown: boolean; recipientHp: number; roll: Dice },
): Trade {
  const quiet = { ...drop(wand), die: null, dice: [], damage: 0 }
  if (inTown || quiet.clung) return quiet
  const die = roll(30)
  if (die > TRADE_RISK) return { ...quiet, die }
  const dice = Array.from({ length: wand.level }, () => roll(6))
  const damage = sumOf(dice)
  return { ...quiet, die, dice, damage, parted: damage < recipientHp }
}

/** What destroys this wand. */
export const baneOf = (wand: Wand): Affinity => CONFLICTS[dominantOf(wand)]

/**
 * Exposes a wand to an element, whose `level` must match the wand's: a bucket is 1 and a lake 10.
 * A unique wand loses its name and properties, and `remains` as an ordinary one.
 */
export function destroy(
  wand: Wand,
  { element, level }: { element: Affinity; level: number },
): { remains: Wand | null } | { refusal: string } {
  const bane = capitalised(baneOf(wand))
  if (element !== baneOf(wand)) {
    return {
      refusal: `${capitalised(element)} does not harm the ${wandName(wand)}. ${bane} would.`,
    }
  }
  if (level < wand.level) {
    return { refusal: `That is too little ${bane}: it takes a source of level ${wand.level}.` }
  }
  const { unique, ...ordinary } = wand
  return { remains: unique ? ordinary : null }
}
