import type { Dice, Roll } from '../dice.ts'

/** Stops a round that needs a real die. It is resolved anew once that has been typed in. */
export class DieWanted extends Error {
  constructor(readonly sides: number) {
    super(`A d${sides} is wanted`)
  }
}

/** The dice typed in so far, and then either a call for one more or the seed's. */
export function tableDice(seeded: Dice, thrown: readonly number[], byHand: boolean) {
  const rolls: Roll[] = []
  const roll: Dice = (sides) => {
    const typed = thrown[rolls.length]
    // A value typed ahead may not fit the die that turns out to be next.
    if (typed === undefined ? byHand : typed > sides) throw new DieWanted(sides)
    const value = typed ?? seeded(sides)
    rolls.push(typed === undefined ? { sides, value } : { sides, value, typed: true })
    return value
  }
  return { roll, rolls }
}
