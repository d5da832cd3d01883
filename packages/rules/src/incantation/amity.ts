import { type Dice, sumOf } from '../dice.ts'
import { type Party, refuse } from '../interlude.ts'
import { damageOf, diceOf, steadinessOf } from './casting.ts'
import { entryOf } from './catalogue.ts'
import { DEFAULT_BACKFIRE, hpLeft, type Sheet } from './sheet.ts'
import { THIRST } from './unique.ts'
import { afterCast, chargesLeft, hasProperty, type Wand, wandName, withRevealed } from './wand.ts'
import { invokedBy, type Spell } from './words.ts'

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

/** Throws the Xd6 of a spell that has left the wand, and pays what the wand then asks of its holder. */
export function releaseInAmity(caster: Party<Sheet>, number: number, spell: Spell, roll: Dice) {
  const wand = wandOf(caster, number)
  const rolls = spell.lead !== null && !entryOf(spell).harmless
  const dice = Array.from({ length: rolls ? diceOf(wand) : 0 }, () => roll(6))
  const force = damageOf({ rolled: sumOf(dice), wand, affinities: invokedBy(spell), targets: 1 })
  const thirst = hasProperty(wand, 'thirsty') ? THIRST : undefined
  const known = withRevealed(wand, rolls ? ['thirsty', 'keen', 'feeble'] : ['thirsty'])
  return { sheet: harmed(replacing(caster.sheet, number, known), thirst ?? 0), dice, force, thirst }
}

export const tellThirst = (thirst?: number) => (thirst ? `The wand drinks ${thirst} HP.` : null)
