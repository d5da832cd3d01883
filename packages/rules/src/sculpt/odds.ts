import { damageThrough, highDice, mishapOf, readSpell } from './magic-dice.ts'
import { type Attribute, MAX_MAGIC_DICE, passes, type Scores } from './sheet.ts'
import type { Tag } from './tags.ts'

/** Every possible value, rising, with its exact chance. */
export type Odds = readonly { value: number; chance: number }[]

const faces = (sides: number) => Array.from({ length: sides }, (_, index) => index + 1)

const throwsOf = (dice: number): number[][] =>
  dice === 0 ? [[]] : throwsOf(dice - 1).flatMap((rest) => faces(6).map((die) => [...rest, die]))

function oddsOf(outcomes: readonly number[]): Odds {
  const counts = new Map<number, number>()
  for (const value of outcomes) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts]
    .map(([value, count]) => ({ value, chance: count / outcomes.length }))
    .sort((one, other) => one.value - other.value)
}

export const meanOf = (odds: Odds, worth = (value: number) => value) =>
  odds.reduce((sum, { value, chance }) => sum + chance * worth(value), 0)

export const chanceOfAtLeast = (odds: Odds, least: number) =>
  meanOf(odds, (value) => (value >= least ? 1 : 0))

const RISKS = [0, ...faces(MAX_MAGIC_DICE)].map(throwsOf).map((throws) => ({
  fatigue: oddsOf(throws.map(highDice)),
  mishap: oddsOf(throws.map(mishapOf)),
}))

/** What this many Magic Dice may cost their caster. */
export function risksOf(dice: number) {
  const risks = RISKS[dice]
  if (!risks) throw new RangeError(`Nobody has ${dice} Magic Dice`)
  return risks
}

/** There are under a hundred cases, and a bot asks for dozens a move. */
const SPELL_ODDS = new Map<string, Odds>()

export function spellOdds(
  tags: readonly Tag[],
  dice: number,
  armor: number,
  guarded = false,
): Odds {
  const pierces = tags.includes('piercing')
  const isHalved = guarded && !tags.includes('subtlety')
  const key = `${pierces} ${isHalved} ${dice} ${armor}`
  const known = SPELL_ODDS.get(key)
  if (known) return known
  // Only the first die and Piercing's bear on damage, so one die can stand for all the rest.
  const outcomes = faces(6).flatMap((first) =>
    (pierces ? faces(6) : [1]).map((rest) => {
      const { damage, bypass } = readSpell(tags, [first, ...Array(dice - 1).fill(rest)])
      return damageThrough(damage, armor, bypass, isHalved)
    }),
  )
  const odds = oddsOf(outcomes)
  SPELL_ODDS.set(key, odds)
  return odds
}

export const strikeOdds = (sides: number, armor: number) =>
  oddsOf(faces(sides).map((die) => damageThrough(die, armor)))

const D20 = faces(20)
const failChance = (score: number, difficulty = 0) =>
  D20.filter((roll) => !passes(roll, score, difficulty)).length / 20

/** The chance that a trick takes hold. Its difficulty has the same odds as its Fatigue. */
export const trickChance = (dice: number, score: number) =>
  meanOf(risksOf(dice).fatigue, (difficulty) => failChance(score, difficulty))

/** The chance that this damage puts a target out, by a spent attribute or a failed save. */
export const fellChance = (damage: Odds, target: Scores, attribute: Attribute) =>
  meanOf(damage, (value) => {
    if (value <= target.hp) return 0
    const left = target[attribute] - (value - target.hp)
    return left > 0 ? failChance(left) : 1
  })
