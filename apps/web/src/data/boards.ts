import { type Tournament, tournamentPath } from '@wandplay/protocol'
import type { Series } from '@wandplay/rules/tournament'

/** Where a series stands in its tournament. Both count from 1, as they do in an address. */
export interface Place {
  round: number
  board: number
}

export interface Board extends Place {
  tournament: Tournament
  series: Series
}

/** Every series that has two entrants, in the order of the draw. */
export const boardsIn = (tournament: Tournament): Board[] =>
  tournament.rounds.flatMap((paired, round) =>
    paired.flatMap((series, board) =>
      series.entrants.includes(null)
        ? []
        : { tournament, series, round: round + 1, board: board + 1 },
    ),
  )

export const placePath = (place?: Place) => (place ? `/${place.round}/${place.board}` : '')

/** The page that follows one series, or with no place, the top board. */
export const seriesPath = (tournament: string, place?: Place) =>
  `${tournamentPath(tournament)}/watch${placePath(place)}`

/** The same for a series of the round being played. */
export function watchPath({ id, rounds }: Tournament, series: Series) {
  const board = (rounds.at(-1)?.indexOf(series) ?? -1) + 1
  return seriesPath(id, { round: rounds.length, board })
}
