import { markedName } from '@wandplay/protocol'
import { duelsWon, opponentIn, type Verdict } from '@wandplay/rules/tournament'
import type { Board } from '../../data/boards.ts'
import { halves, stageOf } from '../tournament/wording.ts'
import { isUndecided, playerAt, pointsBefore } from './board.ts'

const nameAt = (board: Board, seed: number | null) => markedName(playerAt(board, seed))

export const tellPairing = (board: Board) =>
  board.series.entrants.map((seed) => nameAt(board, seed)).join(' vs ')

export function tellOccasion({ tournament, round }: Board) {
  const { bestOf } = tournament
  return stageOf(tournament, round - 1) + (bestOf > 1 ? ` · Best of ${bestOf}` : '')
}

/** What winning it does, or null where it is only worth points. */
function prizeOf({ tournament, round }: Board) {
  if (tournament.format !== 'knockout') return null
  if (round === tournament.roundCount) return 'takes the cup'
  const next = stageOf(tournament, round).toLowerCase()
  return `goes through to the ${next}`
}

function tellPoints(board: Board) {
  const points = pointsBefore(board.tournament, board.round)
  const [one, other] = board.series.entrants
  const told = (seed: number | null) => `${nameAt(board, seed)} has ${halves(points(seed))}`
  if (board.round === 1) return 'The winner gains a point.'
  return `The winner gains a point: ${told(one)}, and ${told(other)}.`
}

/** What the next duel could settle. */
function tellTension(board: Board) {
  const { series, tournament } = board
  const fought = series.duels.filter(({ outcome }) => outcome && !outcome.unattended).length
  if (fought === 0) return null
  if (fought >= tournament.bestOf) return 'Sudden death.'
  const [one, other] = series.entrants
  const lead = duelsWon(series, one) - duelsWon(series, other)
  const afterNext = tournament.bestOf - fought - 1
  if (Math.abs(lead) + 1 <= afterNext) return null
  if (lead === 0) return 'One duel decides it.'
  return `${nameAt(board, lead > 0 ? one : other)} needs one more win.`
}

const MANNERS: Partial<Record<Verdict['by'], string>> = {
  walkover: ', by walkover',
  seeding: ', as the better seed',
  deadline: ', at the deadline',
}

function tellVerdict(board: Board) {
  const { series } = board
  if (!series.verdict) return 'The tournament was called off.'
  const { winner, by, corrected } = series.verdict
  if (winner === null && corrected) return 'The organiser has ruled that neither wins.'
  if (winner === null) return by === 'walkover' ? 'Neither came.' : 'It is drawn.'
  const [won, lost] = [duelsWon(series, winner), duelsWon(series, opponentIn(series, winner))]
  const score = won > lost && won > 1 ? `, by ${won} duels to ${lost}` : ''
  const manner = corrected ? ', by the organiser’s ruling' : (MANNERS[by] ?? score)
  return `${nameAt(board, winner)} ${prizeOf(board) ?? 'wins'}${manner}.`
}

/** What is at stake, or how it came out. */
export function tellStakes(board: Board) {
  if (!isUndecided(board)) return tellVerdict(board)
  if (board.tournament.paused) return 'The tournament is paused.'
  const prize = prizeOf(board)
  const stake = prize ? `The winner ${prize}.` : tellPoints(board)
  return [tellTension(board), stake].filter(Boolean).join(' ')
}
