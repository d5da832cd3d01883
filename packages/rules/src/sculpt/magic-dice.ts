import type { Attribute } from './sheet.ts'
import type { Tag } from './tags.ts'

export const isHigh = (die: number) => die >= 4

/** Each 4 to 6 is a Fatigue. For a trick it is also a point of difficulty. */
export const highDice = (dice: readonly number[]) => dice.filter(isHigh).length

export const isMatched = (die: number, dice: readonly number[]) =>
  dice.indexOf(die) !== dice.lastIndexOf(die)

/** The sum of every die that matches another. */
export const mishapOf = (dice: readonly number[]) =>
  dice.reduce((sum, die) => sum + (isMatched(die, dice) ? die : 0), 0)

/** The first die is damage, and the rest go to the tags in order. Spare ones only add to [dice]. */
export const jobOf = (tags: readonly Tag[], index: number): Tag | 'damage' | 'power' =>
  index === 0 ? 'damage' : (tags[index - 1] ?? 'power')

export const bypassOf = (die: number) => (isHigh(die) ? 2 : 1)

export function readSpell(tags: readonly Tag[], dice: readonly number[]) {
  const dieOf = (tag: Tag) => (tags.includes(tag) ? dice[tags.indexOf(tag) + 1] : undefined)
  const piercing = dieOf('piercing')
  return {
    damage: (dice[0] ?? 0) + dice.length,
    bypass: piercing ? bypassOf(piercing) : 0,
    targets: dieOf('blast') ?? 1,
  }
}

export function attributeOf(tags: readonly Tag[]): Attribute {
  if (tags.includes('stun')) return 'dex'
  return tags.includes('befuddle') ? 'wil' : 'str'
}

/** Armor comes off first, and a guard halves the rest. */
export function damageThrough(damage: number, armor: number, bypass = 0, guarded = false) {
  const through = Math.max(0, damage - Math.max(0, armor - bypass))
  return guarded ? Math.floor(through / 2) : through
}
