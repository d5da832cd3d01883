import type { Resolution, RoundInput } from '../discipline.ts'
import { afterRound, inSeat } from '../skirmish/seats.ts'
import type { Duel } from './duel.ts'
import type { Event } from './events.ts'
import { type Fray, harm, save } from './fray.ts'
import { type Act, actionsOf, type Move } from './moves.ts'
import { nerveAfter } from './nerve.ts'
import { shareLeft } from './sheet.ts'
import { BURN_DAMAGE } from './tags.ts'
import { takeTurn } from './turn.ts'

const PACES = ['quick', 'full', 'last'] as const

function paceOf(fray: Fray, seat: number, move: Move | null) {
  // Those who do nothing need no DEX save to do it.
  if (!move || move.action === 'wait') return 'last'
  if (inSeat(fray.fighters, seat).marks.includes('chilled')) return 'last'
  return actionsOf(move) === 1 ? 'quick' : 'full'
}

/** Those who pass a DEX save go first, then the lower roll. Equal rolls take turns by round. */
function race(fray: Fray, seats: readonly number[], round: number) {
  const rotated = (seat: number) => (seat + round) % fray.fighters.length
  return seats
    .map((seat) => ({ seat, save: save(fray, seat, 'dex') }))
    .sort(
      (one, other) =>
        Number(other.save.passed) - Number(one.save.passed) ||
        one.save.roll - other.save.roll ||
        rotated(one.seat) - rotated(other.seat),
    )
}

const firstOf = ({ second, ...first }: Move): Act => first

export function resolveRound(
  duel: Duel,
  moves: readonly (Move | null)[],
  { roll, answers }: RoundInput,
): Resolution<Duel, Event> {
  const { rules } = duel
  const nerves = duel.duelists.map(({ out }, seat) =>
    out ? null : nerveAfter(duel, seat, moves[seat] ?? null),
  )
  const fighters = duel.duelists.map((each) => ({ ...each }))
  const moments = fighters.map(() => ({ acted: false, guarding: false, nextMarks: [] }))
  const fray: Fray = { rules, fighters, moments, roll, answers: [...answers] }
  const events: Event[] = []
  const everyone = fighters.map((_, seat) => seat)
  function isFighting(seat: number) {
    const { out, side } = inSeat(fighters, seat)
    return !out && fighters.some((other) => !other.out && other.side !== side)
  }

  for (const pace of PACES) {
    let seats = everyone.filter(
      (seat) => isFighting(seat) && paceOf(fray, seat, moves[seat] ?? null) === pace,
    )
    if (seats.filter((seat) => moves[seat] && moves[seat].action !== 'wait').length > 1) {
      const saves = race(fray, seats, duel.round)
      events.push({ type: 'order', pace, saves })
      seats = saves.map(({ seat }) => seat)
    }
    for (const seat of seats) {
      if (!isFighting(seat)) continue
      const move = moves[seat] ?? null
      const turn = takeTurn(fray, seat, move?.second ? firstOf(move) : move)
      if ('question' in turn) return turn
      events.push(turn)
      if (!move?.second || !isFighting(seat)) continue
      const second = takeTurn(fray, seat, move.second, move)
      if ('question' in second) return second
      events.push(second)
    }
  }

  // All who burn do so together, so that no seat is spared by its number.
  for (const seat of everyone.filter(isFighting)) {
    if (!inSeat(fighters, seat).marks.includes('burning')) continue
    const burn = { type: 'burn', harm: harm(fray, seat, BURN_DAMAGE, 'str') } as const
    events.push(rules.revised ? { ...burn, amount: BURN_DAMAGE } : burn)
  }
  for (const seat of everyone.filter(isFighting)) {
    const amount = nerves[seat]?.damage
    if (!amount) continue
    events.push({ type: 'falter', amount, harm: harm(fray, seat, amount, 'wil', 'within') })
  }

  for (const [seat, fighter] of fighters.entries()) {
    fighter.lastMarks = fighter.marks
    fighter.marks = fighter.out ? [] : inSeat(moments, seat).nextMarks
    fighter.hungBack = nerves[seat]?.hungBack ?? 0
  }
  return { state: afterRound(duel, fighters, ({ sheet }) => shareLeft(sheet)), events }
}
