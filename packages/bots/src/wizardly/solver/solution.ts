import { sumOf } from '@wandplay/rules'
import {
  breaksDuty,
  bySeat,
  type Duty,
  damageOf,
  MOVES,
  other,
  type Pair,
  type Scene,
  type Seat,
} from '@wandplay/rules/wizardly'
import { type Dilemma, transposed } from '../dilemma.ts'
import { type Board, SIZE } from './board.ts'
import { MatrixGame } from './matrix-game.ts'
import { HITS_TO_STUN, type Scores } from './postures.ts'

/** Any equal HP maps onto the ten hits that were solved for. */
const scoresOf = ({ duelists }: Scene): Scores => ({
  hits: bySeat((seat) => {
    const { hp, damage } = duelists[seat]
    return HITS_TO_STUN - Math.ceil((hp - damage) / damageOf('flick', duelists[other(seat)]))
  }),
  prestige: bySeat((seat) => duelists[seat].prestige),
})

/**
 * Where the foe's best move beats all there is, a fumble ties with the rest and can land in the mix.
 * Its share goes to the dutiful move that is no worse against any reply.
 */
function withoutFumbles(mix: number[], payoffs: Float64Array, duty: Duty | null) {
  const isFumble = MOVES.map((move) => breaksDuty(duty, move))
  const fumble = mix.findIndex((share, index) => share > 0 && isFumble[index])
  if (fumble < 0) return mix
  const at = (pick: number, reply: number) => payoffs[pick * SIZE + reply] ?? 0
  const leads = MOVES.map((_, pick) =>
    isFumble[pick] ? -1 : Math.min(...MOVES.map((_, reply) => at(pick, reply) - at(fumble, reply))),
  )
  const heir = leads.indexOf(Math.max(...leads))
  const freed = sumOf(mix.filter((_, index) => isFumble[index]))
  return mix.map((share, index) => (isFumble[index] ? 0 : share + (index === heir ? freed : 0)))
}

/** Looks up a solved variant. Only values are kept, and a mix is worked out when it is asked for. */
export class Solution {
  private readonly game = new MatrixGame(SIZE, SIZE)
  private readonly payoffs = new Float64Array(SIZE * SIZE)

  constructor(
    readonly board: Board,
    private readonly values: Float32Array,
  ) {}

  /** False once a game master has set an initiative modifier that no round gives. */
  covers({ duelists }: Scene) {
    return this.board.postures.indexOf(duelists) !== undefined
  }

  /** Seat 0's chance, in a duel that is open or just decided. */
  winChance(scene: Scene): number {
    return this.values[this.board.cellOf(scoresOf(scene)) + this.posturesOf(scene)] ?? 0
  }

  /** The round that one seat of an open duel faces. */
  dilemma(scene: Scene, seat: Seat): Dilemma {
    const worth = this.solveRound(this.board.exitsFrom(scoresOf(scene)), this.posturesOf(scene))
    const payoffs = [this.payoffs.slice(), transposed(this.payoffs, SIZE)] as const
    const solved = this.game.mixes()
    const mixes = bySeat((each) =>
      withoutFumbles(solved[each], payoffs[each], scene.duelists[each].duty),
    )
    return {
      picks: MOVES,
      replies: MOVES,
      payoffs: payoffs[seat],
      mix: mixes[seat],
      replyMix: mixes[other(seat)],
      worth: seat === 0 ? worth : 1 - worth,
    }
  }

  /** Both seats' mixes in each state with these scores. */
  mixesAt(scores: Scores): (postures: number) => Pair<number[]> {
    const exits = this.board.exitsFrom(scores)
    return (postures) => {
      this.solveRound(exits, postures)
      return this.game.mixes()
    }
  }

  private solveRound(exits: number[], postures: number) {
    return this.game.solve(this.board.payoffs(this.values, exits, postures, this.payoffs))
  }

  private posturesOf({ duelists }: Scene) {
    const postures = this.board.postures.indexOf(duelists)
    if (postures === undefined) throw new RangeError('This duel is not of the variant solved')
    return postures
  }
}
