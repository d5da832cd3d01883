import type { Dice } from '../dice.ts'
import { bySeat, type Duelist, type Pair, type Seat } from './duel.ts'
import { soleHolder } from './perks.ts'

export interface Initiative {
  winner: Seat
  /** `expert` won without a roll, and `skilled` won a tie. */
  by: 'roll' | 'expert' | 'skilled'
  /** The bare dice of every throw, ties included. */
  throws: Pair<number>[]
  modifiers: Pair<number>
}

export function rollInitiative(duelists: Pair<Duelist>, roll: Dice): Initiative {
  const modifiers = bySeat((seat) => duelists[seat].initiative)
  const throws: Pair<number>[] = []
  const expert = soleHolder(duelists, 'expert')
  if (expert !== null) return { winner: expert, by: 'expert', throws, modifiers }

  const skilled = soleHolder(duelists, 'skilled')
  for (;;) {
    const dice = bySeat(() => roll(6))
    throws.push(dice)
    const lead = dice[0] + modifiers[0] - (dice[1] + modifiers[1])
    if (lead !== 0) return { winner: lead > 0 ? 0 : 1, by: 'roll', throws, modifiers }
    if (skilled !== null) return { winner: skilled, by: 'skilled', throws, modifiers }
  }
}
