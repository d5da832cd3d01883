import { type Dice, pick } from '../../dice.ts'
import { MAX_PROPERTIES, PROPERTIES, PROPERTY_TEXT } from '../unique.ts'
import type { Wand } from '../wand.ts'

/** With no game master to hand one out, a blend on this d30 or more makes a unique wand (house). */
export const AWAKENS_ON = 28

const OWNERS = ['Widow', 'Heron', 'Tinker', 'Abbess', 'Magpie', 'Ferryman', 'Regent', 'Hermit']
const THINGS = ['Grudge', 'Needle', 'Promise', 'Whisper', 'Bargain', 'Thorn', 'Candle', 'Jest']
const BUFFS = PROPERTIES.filter((property) => PROPERTY_TEXT[property].buff)

/** A blend's wand, which on a high die has a name, a hidden buff and, half the time, a second property. */
export function awaken({ wand, die }: { wand: Wand; die: number }, roll: Dice): Wand {
  if (die < AWAKENS_ON) return wand
  const name = `The ${pick(OWNERS, roll)}’s ${pick(THINGS, roll)}`
  const buff = pick(BUFFS, roll)
  const others = PROPERTIES.filter((property) => property !== buff)
  const held = [buff, pick(others, roll)].slice(0, roll(MAX_PROPERTIES))
  const properties = held.map((property) => ({ property, revealed: false }))
  return { ...wand, unique: { name, properties } }
}
