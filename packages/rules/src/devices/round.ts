import type { Resolution, RoundInput } from '../discipline.ts'
import { afterRound, inSeat } from '../skirmish/seats.ts'
import { foesOf, lastSideStanding, seatsInPlay } from '../skirmish/sides.ts'
import { type Guard, MASTER_INITIATIVE } from './deflection.ts'
import { AFFLICTIONS, type Duel, type Duelist, withPowersSettled } from './duel.ts'
import type { Event } from './events.ts'
import { type Edition, type Fray, Unanswered } from './fray.ts'
import { askHolder } from './holding.ts'
import { isDeflection, type Move } from './moves.ts'
import { shareLeft } from './sheet.ts'
import { takeTurn } from './turn.ts'

type Moves = readonly (Move | null)[]

/** The highest d6 goes first. If any tie, one more die says from which seat ties are counted. */
function initiative(duel: Duel, { roll }: Fray, seats: readonly number[]) {
  const rolls = seats.map((seat) => {
    const bonus = inSeat(duel.duelists, seat).quickened ? MASTER_INITIATIVE : 0
    return { seat, roll: roll(6), bonus }
  })
  const total = (each: (typeof rolls)[number]) => each.roll + each.bonus
  const first = new Set(rolls.map(total)).size < rolls.length ? roll(rolls.length) - 1 : 0
  return [...rolls.slice(first), ...rolls.slice(0, first)].sort((a, b) => total(b) - total(a))
}

function heldTurn(fray: Fray, seat: number, guard: Guard, later: readonly number[]): Event {
  if (guard.spent) return { type: 'held', seat, outcome: 'spent' }
  const foesToCome = foesOf(fray.duelists, seat).filter((foe) => later.includes(foe))
  const instead = askHolder(fray, seat, guard, foesToCome.length)
  if (!instead) return { type: 'held', seat, outcome: 'kept' }
  fray.guards.delete(seat)
  return { ...takeTurn(fray, seat, instead), instead: true }
}

function fight(duel: Duel, fray: Fray, moves: Moves) {
  const { events } = fray
  let acting: number[] = []
  // Deflections are announced as the round begins, so they are up whoever is faster.
  for (const seat of seatsInPlay(fray.duelists)) {
    const move = moves[seat] ?? null
    const duelist = inSeat(fray.duelists, seat)
    if (move?.dismiss && duelist.tower !== null) {
      duelist.tower = null
      events.push({ type: 'dismissed', seat })
    }
    const atOnce = !move || move.action === 'wait' || isDeflection(move)
    if (atOnce) events.push(takeTurn(fray, seat, move))
    if (!atOnce || fray.guards.get(seat)?.held) acting.push(seat)
  }

  if (acting.length > 1) {
    const order = initiative(duel, fray, acting)
    events.push({ type: 'initiative', order })
    acting = order.map(({ seat }) => seat)
  }
  for (const [index, seat] of acting.entries()) {
    if (inSeat(fray.duelists, seat).out || lastSideStanding(fray.duelists, 'defeat')) continue
    const guard = fray.guards.get(seat)
    events.push(
      guard
        ? heldTurn(fray, seat, guard, acting.slice(index + 1))
        : takeTurn(fray, seat, moves[seat] ?? null),
    )
  }
}

/** Counts a round off whatever lasts. */
function aged(duelist: Duelist, seat: number, events: Event[]): Duelist {
  const afflictions: Duelist['afflictions'] = {}
  for (const kind of duelist.out ? [] : AFFLICTIONS) {
    const lasting = duelist.afflictions[kind]
    if (lasting?.rounds === 1) events.push({ type: 'recovered', seat, kind })
    else if (lasting) afflictions[kind] = { ...lasting, rounds: lasting.rounds - 1 }
  }
  const { sheet } = duelist
  return {
    ...duelist,
    afflictions,
    sheet: sheet.surprised ? { ...sheet, surprised: false } : sheet,
  }
}

export function resolveRound(
  edition: Edition,
  duel: Duel,
  moves: Moves,
  input: RoundInput,
): Resolution<Duel, Event> {
  const events: Event[] = []
  const fray: Fray = {
    edition,
    rules: duel.rules,
    duelists: duel.duelists.map((each) => ({ ...each, quickened: false })),
    guards: new Map(),
    roll: input.roll,
    answers: [...input.answers],
    events,
    effects: [],
  }
  try {
    fight(duel, fray, moves)
  } catch (stop) {
    if (stop instanceof Unanswered) return { question: stop.question }
    throw stop
  }

  const duelists = withPowersSettled(fray.duelists.map((each, seat) => aged(each, seat, events)))
  for (const seat of seatsInPlay(duelists)) {
    if (fray.duelists[seat]?.charm && !duelists[seat]?.charm) events.push({ type: 'freed', seat })
  }
  return { state: afterRound(duel, duelists, ({ sheet }) => shareLeft(sheet)), events }
}
