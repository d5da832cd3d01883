import { inSeat } from '../skirmish/seats.ts'
import type { Duelist } from './duel.ts'
import type { Effect, Spoiler, Turn } from './events.ts'
import { type Fray, fatigue, harm, hit } from './fray.ts'
import { highDice, mishapOf } from './magic-dice.ts'
import {
  type Act,
  diceOf,
  hindranceOf,
  IMPAIRED_DIE,
  isAimed,
  isImpaired,
  reachOf,
  rootOf,
  weaponInHand,
} from './moves.ts'
import { placeAfter, rangeBetween, reaches, type Step } from './places.ts'
import { WEAPONS } from './sheet.ts'
import { landSpell } from './spell.ts'
import { type Asking, landTrick, saveAgainst } from './trick.ts'

type Deed = Pick<Turn, 'dice' | 'weapon' | 'impaired' | 'effects'>

const spoiled = (by: Spoiler): Deed => ({ dice: [], effects: [{ type: 'spoiled', by }] })

function takeStep(fray: Fray, self: Duelist, step: Step, target: number): Effect {
  const before = self.place
  if (!rootOf(self.marks)) self.place = placeAfter(self, step, inSeat(fray.fighters, target).place)
  const moved = self.place !== before
  if (moved) self.marks = self.marks.filter((mark) => mark !== 'burning')
  return { type: 'step', step, target, moved }
}

function payFor(fray: Fray, seat: number, dice: readonly number[]): Effect[] {
  const effects = highDice(dice) ? [fatigue(fray, seat, highDice(dice))] : []
  const mishap = mishapOf(dice)
  if (mishap) effects.push({ type: 'mishap', harm: harm(fray, seat, mishap, 'wil', 'within') })
  return effects
}

/** Declared Magic Dice are rolled and paid for even when the magic is spoiled. */
function workMagic(fray: Fray, seat: number, move: Act, by: Spoiler | null): Deed | Asking {
  const { target = seat, tags = [] } = move
  const attribute = move.action === 'trick' && !by ? saveAgainst(fray, seat, move) : undefined
  if (attribute === null) return spoiled('disallowed')
  if (typeof attribute === 'object') return attribute

  const dice = Array.from({ length: diceOf(move) }, () => fray.roll(6))
  if (by) return { dice, effects: [...spoiled(by).effects, ...payFor(fray, seat, dice)] }
  const landed = attribute
    ? landTrick(fray, { caster: seat, target, move, attribute, difficulty: highDice(dice) })
    : landSpell(fray, seat, target, tags, dice)
  return 'question' in landed ? landed : { dice, effects: [...landed, ...payFor(fray, seat, dice)] }
}

function act(fray: Fray, seat: number, move: Act, first?: Act): Deed | Asking {
  const self = inSeat(fray.fighters, seat)
  const hindrance = hindranceOf(move, self.marks, first)
  if (!isAimed(move)) {
    inSeat(fray.moments, seat).guarding ||= move.action === 'guard' && !hindrance
    return hindrance ? spoiled(hindrance) : { dice: [], effects: [] }
  }
  const { target = seat } = move
  const { out, place } = inSeat(fray.fighters, target)
  if (out) return spoiled('target gone')
  const weapon = weaponInHand(self.sheet.weapon, self.marks)
  const inReach = reaches(reachOf(move, weapon), rangeBetween(self.place, place))
  const spoiler = hindrance ?? (inReach ? null : 'out of reach')
  if (move.action !== 'strike') return workMagic(fray, seat, move, spoiler)
  if (spoiler) return spoiled(spoiler)
  const impaired = isImpaired(move, first)
  const damage = fray.roll(impaired ? IMPAIRED_DIE : WEAPONS[weapon].die)
  const effects = [hit(fray, target, { damage, attribute: 'str' })]
  return { dice: [damage], weapon, ...(impaired && { impaired }), effects }
}

/** One action of a turn, with its step. `first` is the action before it. */
export function takeTurn(fray: Fray, seat: number, move: Act | null, first?: Act): Turn | Asking {
  const self = inSeat(fray.fighters, seat)
  inSeat(fray.moments, seat).acted = true
  if (!move) return { type: 'turn', seat, move, dice: [], effects: [] }
  const mayStep = !first || !hindranceOf(move, self.marks, first)
  const stepped = move.step && mayStep && takeStep(fray, self, move.step, move.target ?? seat)
  const deed = act(fray, seat, move, first)
  if ('question' in deed) return deed
  if (stepped) deed.effects.unshift(stepped)
  return { type: 'turn', seat, move, ...deed }
}
