import type { Dice } from '../dice.ts'
import { type Party, refuse } from '../interlude.ts'
import { steadinessOf } from './casting.ts'
import { DEFAULT_BACKFIRE, hpLeft, type Sheet } from './sheet.ts'
import { afterCast, chargesLeft, type Wand, wandName, withRevealed } from './wand.ts'

// Wands out of combat, which the article calls amity. They are counted from 1, as a sheet lists them.

export const wandOf = ({ sheet, name }: Party<Sheet>, number: number) =>
  sheet.wands[number - 1] ?? refuse(`${name} has no wand number ${number}.`)

/** All that a note keeps of a wand, whose hidden properties are the game master's alone. */
export const seen = (wand: Wand) => ({ level: wand.level, name: wandName(wand) })
export const called = ({ level, name }: ReturnType<typeof seen>) => `the level ${level} ${name}`

export const replacing = (sheet: Sheet, number: number, wand: Wand | null): Sheet => ({
  ...sheet,
  wands: sheet.wands.flatMap((each, index) => (index === number - 1 ? (wand ?? []) : each)),
})

export const harmed = (sheet: Sheet, damage: number): Sheet => ({
  ...sheet,
  damage: sheet.damage + Math.min(damage, hpLeft(sheet)),
})

/** A wand that its holder can cast with just now. */
export function readyWand(caster: Party<Sheet>, number: number) {
  const wand = wandOf(caster, number)
  if (caster.sheet.amityMagic <= 0) refuse(`${caster.name} has no amity magic.`)
  if (hpLeft(caster.sheet) === 0) refuse(`${caster.name} is unconscious.`)
  if (chargesLeft(wand) === 0) refuse(`The ${wandName(wand)} has no charges left.`)
  return wand
}

/** Spends a charge, and throws the d30. Gives the caster afterwards, and the backfire, if any. */
export function castInAmity(
  caster: Party<Sheet>,
  number: number,
  { roll }: { roll: Dice },
  backfire = DEFAULT_BACKFIRE,
) {
  const wand = readyWand(caster, number)
  const used = withRevealed(afterCast(wand), ['steady', 'wayward'])
  const sheet = replacing(caster.sheet, number, used)
  const die = roll(30)
  if (die + steadinessOf(wand) > backfire) return { sheet, die, backfired: null }
  return { sheet: harmed(sheet, wand.level), die, backfired: { damage: wand.level, die } }
}
