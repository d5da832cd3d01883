import type { Dice } from '../dice.ts'
import { inSeat } from '../skirmish/seats.ts'
import type { Duelist, Rules } from './duel.ts'
import type { Effect, Harm, Hit, Save } from './events.ts'
import { damageThrough } from './magic-dice.ts'
import { placeAfter } from './places.ts'
import { type Attribute, fateOf, freeSlots, passes, scoresOf, tire, wound } from './sheet.ts'
import type { Mark } from './tricks.ts'

/** What is true of a duelist only while a round lasts. */
interface Moment {
  acted: boolean
  guarding: boolean
  nextMarks: readonly Mark[]
}

/** A round under way: a working copy of the duelists, changed turn by turn. */
export interface Fray {
  rules: Rules
  fighters: Duelist[]
  moments: Moment[]
  roll: Dice
  /** The game master's rulings that are not yet used. */
  answers: string[]
}

export function save(fray: Fray, seat: number, attribute: Attribute, difficulty = 0): Save {
  const { sheet, veiled } = inSeat(fray.fighters, seat)
  const roll = fray.roll(20)
  const score = scoresOf(sheet)[attribute]
  const passed = passes(roll, score, difficulty)
  return { attribute, roll, score: veiled ? null : score, difficulty, passed }
}

export function harm(
  fray: Fray,
  seat: number,
  damage: number,
  attribute: Attribute,
  source: 'attack' | 'within' = 'attack',
): Harm {
  const fighter = inSeat(fray.fighters, seat)
  const { sheet, past } = wound(fighter.sheet, damage, attribute)
  fighter.sheet = sheet
  const fate = fateOf(sheet)
  const saved = past > 0 && !fate && source === 'attack' ? save(fray, seat, attribute) : null
  const fall = fate ?? (saved?.passed === false ? 'felled' : null)
  if (fall) fighter.out = 'defeat'
  const told = (amount: number) => (fighter.veiled ? null : amount)
  return { seat, damage: told(damage), past: told(past), attribute, save: saved, fall }
}

interface Blow {
  damage: number
  attribute: Attribute
  bypass?: number
  unseen?: boolean
}

export function hit(fray: Fray, seat: number, { damage, attribute, bypass = 0, unseen }: Blow) {
  const { sheet, veiled } = inSeat(fray.fighters, seat)
  const guarded = inSeat(fray.moments, seat).guarding && !unseen
  const through = damageThrough(damage, sheet.armor, bypass, guarded)
  const struck: Hit = { type: 'hit', guarded, harm: harm(fray, seat, through, attribute) }
  if (fray.rules.revised && !veiled && sheet.armor > 0) {
    const stopped = damage - damageThrough(damage, sheet.armor, bypass)
    struck.armor = { pierced: Math.min(bypass, sheet.armor), stopped }
  }
  return struck
}

export function fatigue(fray: Fray, seat: number, due: number): Effect {
  const fighter = inSeat(fray.fighters, seat)
  const isTold = fray.rules.revised && !fighter.veiled
  const gained = isTold ? Math.min(due, freeSlots(fighter.sheet)) : due
  fighter.sheet = tire(fighter.sheet, gained)
  const packFull = !fighter.veiled && freeSlots(fighter.sheet) === 0
  return { type: 'fatigue', seat, gained, packFull }
}

export function mark(fray: Fray, seat: number, left: Mark, when: 'now' | 'next round'): Effect {
  const fighter = inSeat(fray.fighters, seat)
  const moment = inSeat(fray.moments, seat)
  const added = (marks: readonly Mark[]) => (marks.includes(left) ? marks : [...marks, left])
  if (when === 'now') fighter.marks = added(fighter.marks)
  else moment.nextMarks = added(moment.nextMarks)
  return { type: 'mark', seat, mark: left }
}

export function throwBack(fray: Fray, seat: number, from: number): Effect {
  const fighter = inSeat(fray.fighters, seat)
  const before = fighter.place
  fighter.place = placeAfter(fighter, 'away', inSeat(fray.fighters, from).place)
  return fighter.place === before
    ? { type: 'pinned', seat }
    : { type: 'mark', seat, mark: 'shoved' }
}
