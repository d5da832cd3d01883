import type { Tournament } from '@wandplay/protocol'
import { pointsOf, type Series, seatingOf } from '@wandplay/rules/tournament'
import { type Board, boardsIn, placePath } from '../../data/boards.ts'

export const latestDuelOf = ({ series }: Board) => series.duels.at(-1)?.match

export const isUndecided = ({ tournament, series }: Board) =>
  tournament.status === 'running' && !series.verdict

/** When its next duel begins, if it is between two. */
export const nextDuelAt = (board: Board) => (isUndecided(board) ? board.series.nextAt : null)

export const playerAt = ({ tournament }: Board, seed: number | null) =>
  tournament.entrants[seed ?? -1]?.player ?? null

/** Its two seeds, left and right as they stand in that duel. They change ends each time. */
export function seatedIn({ series }: Board, match: string | undefined) {
  const before = series.duels.findIndex((duel) => duel.match === match)
  return seatingOf(series, Math.max(0, before))
}

/** The points with which each entrant came to a round, which its own results do not change. */
export function pointsBefore({ rounds }: Tournament, round: number) {
  const careers = new Map<number | null, Series[]>()
  for (const series of rounds.slice(0, round - 1).flat()) {
    for (const seed of series.entrants) careers.set(seed, [...(careers.get(seed) ?? []), series])
  }
  return (seed: number | null) => pointsOf(careers.get(seed) ?? [], seed ?? -1)
}

/**
 * The leader's series among those being played, or else among those undecided, and once none is,
 * the last that was fought. The place that is `held` is kept until it is decided, or idles while others play.
 */
export function topBoard(tournament: Tournament, live: readonly string[] = [], held = '') {
  const all = boardsIn(tournament)
  const undecided = all.filter(isUndecided)
  // By any of its duels, so that a series is live through the break between two.
  const played = undecided.filter(({ series }) =>
    series.duels.some(({ match }) => live.includes(match)),
  )
  const contenders =
    [played, undecided].find((boards) => boards.length > 0) ?? all.filter(latestDuelOf)
  const kept = contenders.find((board) => placePath(board) === held)
  if (kept && isUndecided(kept)) return kept
  const round = contenders.at(-1)?.round ?? 0
  const points = pointsBefore(tournament, round)
  const ranked = contenders
    .filter((board) => board.round === round)
    .map((board) => {
      const [one, other] = board.series.entrants
      return {
        board,
        lead: Math.max(points(one), points(other)),
        sum: points(one) + points(other),
        seed: Math.min(one ?? 0, other ?? 0),
      }
    })
  ranked.sort((one, other) => other.lead - one.lead || other.sum - one.sum || one.seed - other.seed)
  return ranked[0]?.board
}
