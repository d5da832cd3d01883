// A house ruling: without it, whoever only guards and backs away wins, once the other's pack is full.
import { inSeat } from '../skirmish/seats.ts'
import { foesOf } from '../skirmish/sides.ts'
import type { Field } from './duel.ts'
import { actsOf, isAimed, type Move, placeAfterSteps, rootOf } from './moves.ts'

export const FALTER_DAMAGE = 2

/** A game master judges for themselves who is stalling. */
export const testsNerve = ({ revised, refereed }: Field['rules']) => Boolean(revised) && !refereed

function closesIn({ duelists }: Field, seat: number, move: Move) {
  const foes = foesOf(duelists, seat).map((foe) => inSeat(duelists, foe).place)
  const gap = (place: number) => Math.min(...foes.map((foe) => Math.abs(foe - place)))
  return gap(placeAfterSteps(duelists, seat, actsOf(move))) < gap(inSeat(duelists, seat).place)
}

/** The rounds spent hanging back since the last attack, once this move is made, and what it costs. */
export function nerveAfter(field: Field, seat: number, move: Move | null) {
  const { hungBack = 0, marks } = inSeat(field.duelists, seat)
  if (!testsNerve(field.rules) || (move && actsOf(move).some(isAimed))) {
    return { hungBack: 0, damage: 0 }
  }
  const isExcused = rootOf(marks) || (move && closesIn(field, seat, move))
  return isExcused
    ? { hungBack, damage: 0 }
    : { hungBack: hungBack + 1, damage: hungBack * FALTER_DAMAGE }
}
