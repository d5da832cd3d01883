import type { Draw, Series, SeriesDuel } from './draw.ts'
import { type Format, roundsToDecide } from './format.ts'
import { pairKnockout } from './knockout.ts'
import { verdictOn } from './series.ts'
import { pairSwiss } from './swiss.ts'

/** Before each duel: time to see how the last one ended, and who is next. */
export const BREAK_MS = 10_000

export function openDraw(
  { format, bestOf, rounds }: { format: Format; bestOf: number; rounds: number | null },
  size: number,
): Draw {
  return { format, bestOf, size, roundCount: rounds ?? roundsToDecide(size), rounds: [] }
}

const mapSeries = (draw: Draw, change: (series: Series) => Series): Draw => ({
  ...draw,
  rounds: draw.rounds.map((round) => round.map(change)),
})

/** Notes that these series have each begun a duel. */
export const withDuels = (draw: Draw, begun: ReadonlyMap<Series, string>) =>
  mapSeries(draw, (series) => {
    const match = begun.get(series)
    if (match === undefined) return series
    return { ...series, duels: [...series.duels, { match, outcome: null }], nextAt: null }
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

/**
 * Decides what can be decided, and pairs the next round once the last is done. `gone` are the seeds
 * that have left. The tournament is over if this leaves no series pending.
 */
export function conduct(
  before: Draw,
  gone: ReadonlySet<number>,
  now: number,
  pair = pairSwiss,
): Draw {
  const draw = mapSeries(before, (series) => {
    if (series.verdict) return series
    const verdict = verdictOn(series, before, gone)
    const waiting = !verdict && series.duels.every(({ outcome }) => outcome)
    return { ...series, verdict, nextAt: waiting ? (series.nextAt ?? now + BREAK_MS) : null }
  })
  if (pendingIn(draw).length > 0 || draw.rounds.length === draw.roundCount) return draw
  if (draw.format === 'swiss' && draw.size - gone.size < 2) return draw

  const pairs = draw.format === 'swiss' ? pair(draw, gone) : pairKnockout(draw)
  const round = pairs.map((entrants) => ({ entrants, duels: [], verdict: null, nextAt: null }))
  return conduct({ ...draw, rounds: [...draw.rounds, round] }, gone, now, pair)
}
