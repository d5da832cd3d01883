import { startBout } from '../bout.ts'
import {
  awaitedSeats,
  type Charter,
  callOff,
  type Entry,
  type Match,
  roundOf,
  type Turn,
} from './match.ts'
import { applyRuling } from './referee.ts'
import { sealOf } from './seals.ts'
import { beginRound, end, proceed, restartClock, withdraw } from './turn.ts'
import { noteMove } from './wait.ts'

type EntryOf<Type> = Extract<Entry, { type: Type }>

const openingOf = ({ discipline, setup }: Charter) => discipline.scene(discipline.start(setup))

export function openMatch(charter: Charter, scene = openingOf(charter)): Match {
  const { setup } = charter
  const nobody = setup.duelists.map(() => null)
  return {
    charter,
    position: 0,
    players: nobody,
    setup,
    entropy: nobody,
    opening: scene,
    rounds: [],
    withdrawals: [],
    rulings: [],
    scene,
    result: null,
    turn: null,
    wait: charter.waits ? nobody : null,
  }
}

/** How a match stands once it is called off after that many entries, which the rules cannot read. */
export function calledOffUnread(charter: Charter, players: Match['players'], entries: number) {
  let scene: unknown = null
  try {
    scene = openingOf(charter)
  } catch {
    // The fault may lie in the set-up itself, and the match must end all the same.
  }
  const unplayed = { ...openMatch(charter, scene), players, position: entries }
  return applyEntry(unplayed, { ...callOff('fault'), at: 0 })
}

/** The match after one more entry of its log. Entries were judged before they were written. */
export function applyEntry(before: Match, entry: Entry): Match {
  const match = { ...before, position: before.position + 1 }
  if (entry.type === 'sit') return seat(match, entry.seat, entry, entry.at)
  if (entry.type === 'stand') return seat(match, entry.seat, null, entry.at)
  if (entry.type === 'abort')
    return end({ ...match, calledOff: entry.why }, { winner: null, by: 'abort' })

  const { turn } = match
  if (!turn) throw new Error(`A ${entry.type} was logged while the match was not being played`)
  switch (entry.type) {
    case 'move':
      return proceed(before, lock(noteMove(match, entry.seat, entry.at), turn, entry), entry.at)
    case 'answer': {
      const noted = noteMove(match, turn.question?.seat, entry.at)
      return proceed(before, answer(noted, turn, entry.answer), entry.at)
    }
    case 'start':
      return restartClock({ ...match, wait: null }, turn, entry.at)
    case 'dice':
      return proceed(before, typeIn(match, turn, entry.values), entry.at)
    case 'timeout':
      return proceed(before, timeOut(match, turn), entry.at)
    case 'withdraw':
      return proceed(before, withdraw(match, turn, entry.seat, entry.by), entry.at)
    case 'award':
      return end(match, { winner: entry.winner, by: 'deadline' })
    case 'ruling':
      return proceed(before, applyRuling(match, turn, entry.ruling, entry.at), entry.at)
    case 'resume':
      return entry.until
        ? { ...match, turn: { ...turn, deadline: entry.until } }
        : restartClock(match, turn, entry.at)
  }
}

/** Fills a seat or empties it. The set-up is made anew, so that a leaver's kit leaves with them. */
function seat(match: Match, index: number, sitter: EntryOf<'sit'> | null, at: number): Match {
  const { discipline } = match.charter
  const players = match.players.with(index, sitter?.player ?? null)
  const entrants = (match.entrants ?? players.map(() => null)).with(index, sitter?.entrant ?? null)
  const isOpen = players.includes(null)
  const admitted = isOpen && discipline.kit?.sealed ? [] : entrants
  const setup = admitted.reduce(
    (sofar, entrant, each) => (entrant ? discipline.admit(sofar, each, entrant) : sofar),
    match.charter.setup,
  )
  const bout = startBout(discipline, setup)
  const scene = discipline.scene(bout.state)
  const seated = { ...match, players, entrants, setup, opening: scene, scene }
  return isOpen ? seated : beginRound(seated, bout, at)
}

function lock(match: Match, turn: Turn, { seat, move, salt, entropy }: EntryOf<'move'>): Match {
  const round = roundOf(match)
  const seal = sealOf({ match: match.charter.id, round, seat, move, salt })
  const adds = entropy !== undefined && !match.entropy[seat]
  const by = match.players[seat] ?? null
  return {
    ...match,
    entropy: adds ? match.entropy.with(seat, { value: entropy, round }) : match.entropy,
    turn: { ...turn, locks: turn.locks.with(seat, { move, salt, seal, by }) },
  }
}

function answer(match: Match, turn: Turn, given: string): Match {
  if (!turn.question) throw new Error('An answer was logged while no question was open')
  const answers = [...turn.answers, given]
  const answerers = [...turn.answerers, turn.question.seat]
  const answeredAfter = [...turn.answeredAfter, turn.thrown.length]
  return { ...match, turn: { ...turn, question: null, answers, answerers, answeredAfter } }
}

function typeIn(match: Match, turn: Turn, values: readonly number[]): Match {
  const thrown = [...turn.thrown, ...values]
  return { ...match, turn: { ...turn, die: null, thrown, byHand: values.length > 0 } }
}

function timeOut(match: Match, turn: Turn): Match {
  if (turn.question) return answer(match, turn, turn.question.options[0])
  const late = awaitedSeats(match)
  const locks = turn.locks.map((lock, seat) => (late.includes(seat) ? 'missed' : lock))
  return { ...match, turn: { ...turn, locks } }
}
