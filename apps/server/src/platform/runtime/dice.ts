import { randomInt } from 'node:crypto'
import type { Dice } from '@wandplay/rules'

/** Dice that owe nothing to a match's seed, whose publication must give away no bot's move. */
export const freeDice: Dice = (sides) => randomInt(sides) + 1
