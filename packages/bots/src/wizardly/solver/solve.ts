import { type Board, SIZE } from './board.ts'
import { MatrixGame } from './matrix-game.ts'
import { HITS_TO_STUN, type Scores } from './postures.ts'

const SETTLED = 1e-6
/** Each round takes this share off a lead, so that of two equal moves a leader picks the quicker. */
const IMPATIENCE = 1e-4

/** For one cell: what a state in it is worth to seat 0, given what each pair of moves leads to. */
type Valuation = (scores: Scores) => (payoffs: Float64Array, postures: number) => number

/** Told how much of the work is done, from 0 to 1. */
type Progress = (done: number) => void

/**
 * Splits the pairs of postures into those that a round without a hit can lead to, and the rest.
 * Only one of the rest can gain Prestige without a hit, by finishing a Scorpion.
 */
function byArrival({ postures: { steps, shifts } }: Board) {
  const hitless = steps.flat().filter(({ shift }) => shifts[shift]?.hits.every((hits) => !hits))
  const recurring = new Set(hitless.map(({ postures }) => postures))
  return [[...recurring], [...steps.keys()].filter((postures) => !recurring.has(postures))] as const
}

/** Works a value for every state back from the end. A duel that never ends counts as a draw. */
export function workBack(board: Board, valuation: Valuation, progress?: Progress) {
  const [won, lost] = board.victories
  const values = new Float32Array(board.size).fill(0.5).fill(1, won).fill(0, lost)
  const payoffs = new Float64Array(SIZE * SIZE)
  const [recurring, afterHit] = byArrival(board)

  function enter(scores: Scores) {
    const [cell, exits, worth] = [board.cellOf(scores), board.exitsFrom(scores), valuation(scores)]
    function goOver(states: readonly number[]) {
      let change = 0
      for (const postures of states) {
        const value = worth(board.payoffs(values, exits, postures, payoffs), postures)
        change = Math.max(change, Math.abs(value - (values[cell + postures] ?? 0)))
        values[cell + postures] = value
      }
      return change
    }
    // Only at the floor can a round leave the scores as they were.
    const loops = exits.includes(cell)
    for (let change = goOver(recurring); loops && change > SETTLED; ) change = goOver(recurring)
    return () => goOver(afterHit)
  }

  let layers = 0
  for (const layer of board.layers()) {
    for (const finish of layer.map(enter)) finish()
    progress?.(++layers / HITS_TO_STUN ** 2)
  }
  return values
}

/** Seat 0's chance in every state, under best play by both. */
export function solve(board: Board, progress?: Progress) {
  const game = new MatrixGame(SIZE, SIZE)
  const worth = (payoffs: Float64Array) => 0.5 + (game.solve(payoffs) - 0.5) * (1 - IMPATIENCE)
  return workBack(board, () => worth, progress)
}
