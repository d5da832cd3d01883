import type { Dice } from './dice.ts'

// Apart from the dice, which every page loads.
export const throwDice = (roll: Dice, count: number, sides: number) =>
  Array.from({ length: count }, () => roll(sides))
