import equal from 'fast-deep-equal'
import { recordingDice } from '../dice.ts'
import { REFEREE } from '../discipline.ts'
import { OPEN_RULES, type OpenRules } from '../open-rules.ts'
import type { Result } from '../result.ts'
import { type Match, type PlayedRound, roundOf, sealOfLock } from './match.ts'
import { type RoundView, roundViewOf } from './round-view.ts'
import { sealOf } from './seals.ts'

// News of a match tells only what a follower cannot foresee from the view that it holds.
// The server abridges and the client follows by the same foresight, so the two cannot drift.

interface News {
  match: string
  round: number
  position: number
  /** The fields of the viewer's round view that are not as foreseen, if any. */
  now?: Partial<RoundView>
}

export interface Locked extends News {
  seat: number
  seal: string | null
}

/** A round of which all else follows from the scene before it. */
interface BareRound extends Pick<PlayedRound, 'moves' | 'salts'> {
  dice: number[]
}

export interface Reveal extends News {
  result: Result | null
  /** Null when the match ended without the round being played, as by resignation. */
  played: PlayedRound | BareRound | null
}

/** As much of a view as news builds on. */
interface Followed extends RoundView {
  discipline: string
  rulesVersion: number
  seat: number | null
  scene: unknown
  rounds: readonly PlayedRound[]
}

/** The news as one viewer gets it. A null seat is a spectator. */
type Telling<Told> = (viewer: number | null) => Told

/** Only the newest version's are known, so a round under an older one is sent whole. */
function openRulesOf(discipline: string, version: number) {
  const rules = OPEN_RULES[discipline]
  return rules?.version === version ? rules : undefined
}

function foreseeLock(before: RoundView, viewer: number | null, news: Locked): RoundView {
  const { seat, seal, position } = news
  return {
    ...before,
    position,
    locked: before.locked.map((locked, each) => locked || each === seat),
    seals: before.seals.map((earlier, each) => (each === seat ? seal : earlier)),
    awaited: before.awaited.filter((each) => each !== seat),
    choices: viewer === seat ? [] : before.choices,
  }
}

function foreseeReveal(
  before: RoundView,
  { discipline, rulesVersion, seat, scene }: Omit<Followed, keyof RoundView | 'rounds'>,
  { round, position, result, played }: Reveal,
): RoundView {
  const awaited = result
    ? []
    : before.locked.map((_, at) => at).filter((at) => !before.out.includes(at))
  const called = seat !== null && awaited.includes(seat)
  return {
    ...before,
    position,
    round: played ? round + 1 : round,
    result,
    locked: before.locked.map(() => false),
    seals: before.seals.map(() => null),
    missed: before.missed.map(() => 0),
    awaited,
    deadline: null,
    move: null,
    question: null,
    choices: (called && openRulesOf(discipline, rulesVersion)?.choices(scene, seat)) || [],
  }
}

function withSurprises<Told extends News>(
  news: Told,
  foreseen: RoundView,
  actual: RoundView,
): Told {
  let now: Record<string, unknown> | undefined
  for (const field of Object.keys(actual) as (keyof RoundView)[]) {
    if (equal(actual[field], foreseen[field])) continue
    now ??= {}
    now[field] = actual[field]
  }
  return now ? Object.assign({}, news, { now }) : news
}

export function tellLock(before: Match, match: Match, seat: number): Telling<Locked> {
  const { charter, position, turn } = match
  const seal = sealOfLock(turn?.locks[seat])
  const news = { match: charter.id, round: roundOf(before), seat, position, seal }
  return (viewer) => {
    const foreseen = foreseeLock(roundViewOf(before, viewer), viewer, news)
    return withSurprises(news, foreseen, roundViewOf(match, viewer))
  }
}

export function tellReveal(before: Match, match: Match): Telling<Reveal> {
  const { charter, position, result, scene } = match
  const whole = match.rounds[before.rounds.length]
  const played = whole ? abridge(before, whole) : null
  const news = { match: charter.id, round: roundOf(before), result, position, played }
  return (viewer) => {
    const seat = viewer === REFEREE ? null : viewer
    const { id: discipline, version: rulesVersion } = charter.discipline
    const place = { discipline, rulesVersion, seat, scene }
    const foreseen = foreseeReveal(roundViewOf(before, viewer), place, news)
    return withSurprises(news, foreseen, roundViewOf(match, viewer))
  }
}

function abridge({ charter, scene }: Match, played: PlayedRound): PlayedRound | BareRound {
  const { moves, salts, dice } = played
  // A game master can type dice in or take a round back, and a missed move can forfeit.
  const plain = !charter.referee && !moves.includes(null)
  const { id, version } = charter.discipline
  if (!plain || !openRulesOf(id, version)?.isOpen(scene)) return played
  return { moves, salts, dice: dice.map(({ value }) => value) }
}

function workOut(rules: OpenRules, scene: unknown, news: Reveal, bare: BareRound): PlayedRound {
  const { match, round } = news
  const { moves, salts } = bare
  const values = [...bare.dice]
  const { roll, rolls } = recordingDice(() => values.shift() ?? 1)
  const seals = salts.map((salt, seat) =>
    salt === null ? null : sealOf({ match, round, seat, move: moves[seat], salt }),
  )
  return { round, moves, salts, seals, dice: rolls, answers: [], ...rules.play(scene, moves, roll) }
}

export function followLock<View extends Followed>(view: View, news: Locked): View {
  return { ...view, ...foreseeLock(view, view.seat, news), ...news.now }
}

/** Null if the server plays by other rules than these, so that the view must be fetched. */
export function followReveal<View extends Followed>(view: View, news: Reveal): View | null {
  const rules = OPEN_RULES[view.discipline]
  if (rules && rules.version !== view.rulesVersion) return null
  const told = news.played
  const played = !told || 'scene' in told ? told : rules && workOut(rules, view.scene, news, told)
  if (played === undefined) return null
  const after = played ? { ...view, rounds: [...view.rounds, played], scene: played.scene } : view
  return { ...after, ...foreseeReveal(after, after, news), ...news.now }
}
