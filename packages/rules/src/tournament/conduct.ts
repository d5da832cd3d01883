import type { Draw, Pair, Series, SeriesDuel } from './draw.ts'
import { type Format, roundsToDecide, roundsToMeetAll } from './format.ts'
import { pairKnockout } from './knockout.ts'
import { pairLeague } from './league.ts'
import { openPeriod, type Period } from './period.ts'
import { verdictOn } from './series.ts'
import { pairSwiss } from './swiss.ts'

/** Before each duel: time to see how the last one ended, and who is next. A league needs none. */
export const BREAK_MS = 10_000

interface Plan {
  format: Format
  bestOf: number
  rounds: number | null
  /** These two are a league's. */
  roundMinutes: number | null
  double: boolean
}

export function openDraw(plan: Plan, size: number): Draw {
  const { format, bestOf, rounds, roundMinutes, double } = plan
  const draw = { format, bestOf, size, roundCount: rounds ?? roundsToDecide(size), rounds: [] }
  if (!roundMinutes) return draw
  const roundCount = roundsToMeetAll(size) * (double ? 2 : 1)
  return { ...draw, roundCount, league: { roundMs: roundMinutes * 60_000, periods: [] } }
}

/** That of a league's latest round. */
export const periodIn = ({ league }: Draw) => league?.periods.at(-1)

/** Changes the period of a league's latest round. Any other draw stays as it is. */
export function withPeriod(draw: Draw, change: (period: Period) => Period): Draw {
  const { league } = draw
  const period = periodIn(draw)
  if (!league || !period) return draw
  return { ...draw, league: { ...league, periods: league.periods.with(-1, change(period)) } }
}

const mapSeries = (draw: Draw, change: (series: Series) => Series): Draw => ({
  ...draw,
  rounds: draw.rounds.map((round) => round.map(change)),
})

/** Notes that these series have each begun a duel, and whom any others are `held` up by. */
export const withDuels = (
  draw: Draw,
  begun: ReadonlyMap<Series, string>,
  held: ReadonlyMap<Series, readonly number[]> = new Map(),
) =>
  mapSeries(draw, (series) => {
    const match = begun.get(series)
    const { engaged: _, ...free } = series
    if (held.has(series)) return { ...series, engaged: held.get(series) }
    if (match === undefined) return free
    return { ...free, duels: [...series.duels, { match, outcome: null }], nextAt: null }
  })

/** Notes how these duels ended, by their ids. */
export const withOutcomes = (draw: Draw, outcomes: ReadonlyMap<string, SeriesDuel['outcome']>) =>
  mapSeries(draw, (series) => ({
    ...series,
    duels: series.duels.map(({ match, outcome }) => ({
      match,
      // One still being fought when its series was given up no longer counts.
      outcome: outcomes.has(match) && !series.verdict ? (outcomes.get(match) ?? null) : outcome,
    })),
  }))

export const pendingIn = ({ rounds }: Draw) =>
  rounds.at(-1)?.filter(({ verdict }) => !verdict) ?? []

/** A pause keeps open one that has too few left, since they may rejoin. */
export function isOver(draw: Draw, gone: ReadonlySet<number>, paused = false) {
  const deserted = !paused && draw.format !== 'knockout' && draw.size - gone.size < 2
  return pendingIn(draw).length === 0 && (draw.rounds.length === draw.roundCount || deserted)
}

function withRound(draw: Draw, pairs: Pair[], now: number): Draw {
  const { rounds, league } = draw
  const round = pairs.map((entrants) => ({ entrants, duels: [], verdict: null, nextAt: null }))
  const paired = { ...draw, rounds: [...rounds, round] }
  if (!league) return paired
  const periods = [...league.periods, openPeriod(now, league.roundMs)]
  return { ...paired, league: { ...league, periods } }
}

/**
 * Decides what can be decided, and pairs the next round once the last is done. `gone` are the seeds
 * that have left. While it is paused results come in, but nothing new is due.
 */
export function conduct(
  before: Draw,
  gone: ReadonlySet<number>,
  now: number,
  { paused = false, pair = pairSwiss } = {},
): Draw {
  const afterBreak = now + (before.league ? 0 : BREAK_MS)
  const decided = mapSeries(before, (series) => {
    if (series.verdict) return series
    const verdict = verdictOn(series, before, gone)
    const waiting = !paused && !verdict && series.duels.every(({ outcome }) => outcome)
    return { ...series, verdict, nextAt: waiting ? (series.nextAt ?? afterBreak) : null }
  })
  const draw = { ...decided, attendance: { gone: [...gone], idle: [] } }
  if (paused || pendingIn(draw).length > 0 || isOver(draw, gone)) return draw

  const pairs = {
    knockout: () => pairKnockout(draw),
    swiss: () => pair(draw, gone),
    league: () => pairLeague(draw.size, draw.rounds.length),
  }[draw.format]()
  return conduct(withRound(draw, pairs, now), gone, now, { pair })
}
