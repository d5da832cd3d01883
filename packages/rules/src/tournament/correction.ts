import type { Draw, Series, Verdict } from './draw.ts'

/** Who gets the point: either entrant, half each, or neither. */
export const CORRECTIONS = ['first', 'second', 'draw', 'neither'] as const
export type Correction = (typeof CORRECTIONS)[number]

/** A series, by its indices in the draw's rounds. */
export interface Board {
  round: number
  board: number
}

type Rounds = Pick<Draw, 'format' | 'rounds'>

export function resultOf({ entrants }: Series, { winner, by }: Verdict): Correction {
  if (winner === null) return by === 'walkover' ? 'neither' : 'draw'
  return winner === entrants[0] ? 'first' : 'second'
}

const fedBy = ({ format, rounds }: Rounds, { round, board }: Board) =>
  format === 'knockout' ? rounds[round + 1]?.[Math.floor(board / 2)] : undefined

/** Why a series' result cannot be corrected, or null if it can. */
export function obstacleToCorrecting(draw: Rounds, at: Board, over: boolean): string | null {
  const series = draw.rounds[at.round]?.[at.board]
  if (!series) return 'There is no such pairing.'
  if (series.entrants.includes(null)) return 'A bye has no result to correct.'
  if (!series.verdict) return 'That pairing has no result yet.'
  const next = fedBy(draw, at)
  const playedOn = next && (over || next.duels.length > 0 || draw.rounds.length > at.round + 2)
  return playedOn ? 'The bracket has been played on from that result.' : null
}

/** In a knockout, the new winner takes the old one's place in the next round. */
export function corrected(draw: Draw, at: Board, result: Correction): Draw {
  const target = draw.rounds[at.round]?.[at.board]
  const [first = null, second = null] = target?.entrants ?? []
  const winner = { first, second, draw: null, neither: null }[result]
  const by = result === 'neither' ? 'walkover' : 'duels'
  const next = fedBy(draw, at)
  function change(series: Series): Series {
    if (series === target) return { ...series, verdict: { winner, by, corrected: true } }
    if (series !== next) return series
    const [upper, lower] = series.entrants
    const entrants = at.board % 2 === 0 ? ([winner, lower] as const) : ([upper, winner] as const)
    return { entrants, duels: [], verdict: null, nextAt: null }
  }
  return { ...draw, rounds: draw.rounds.map((round) => round.map(change)) }
}
