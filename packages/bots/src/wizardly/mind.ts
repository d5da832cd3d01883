import type { Dice } from '@wandplay/rules'
import {
  asSeat,
  isOpen,
  MOVES,
  type Move,
  movesOf,
  other,
  type Pick,
  type Seat,
  type SeenScene,
} from '@wandplay/rules/wizardly'
import type { Transcript } from '../analyst.ts'
import type { Strategy } from '../bot.ts'
import { chancesWith, type Dilemma, draw, leanedMix } from './dilemma.ts'
import { departuresOf } from './level.ts'
import { Reader } from './reader.ts'
import { search } from './search.ts'
import type { Solution } from './solver/solution.ts'
import { duelOf, type WizardlyView } from './view.ts'

interface Mood {
  /** The win chance that the opponent has given away in this duel, less what was lost in taking it. */
  winnings: number
  sureness: number
  /** The opponent's moves in this duel. */
  faced: readonly (Move | null)[]
}

/** How much win chance to risk on a prediction this round, or null to keep to the best mix. */
export type Temper = (mood: Mood) => number | null

export type PastDuel = Transcript<Pick, SeenScene> & { seat: number }

/** This near the round limit, which the solution leaves out, a search sees more. */
const LAST_ROUNDS = 4

const firstOf = (pick: Pick | null | undefined) => (pick ? movesOf(pick)[0] : null)

/** Shares each predicted move among the replies that begin with it. */
function expectedReplies({ replies, replyMix }: Dilemma, predicted: number[]) {
  const weights = replies.map((reply, index) => ({
    move: MOVES.indexOf(movesOf(reply)[0]),
    weight: (replyMix[index] ?? 0) + 1e-3,
  }))
  const totals = MOVES.map((_, move) =>
    weights.reduce((total, each) => total + (each.move === move ? each.weight : 0), 0),
  )
  const possible = predicted.reduce((total, share, move) => total + (totals[move] ? share : 0), 0)
  return weights.map(
    ({ move, weight }) => ((predicted[move] ?? 0) / possible) * (weight / (totals[move] ?? 1)),
  )
}

/**
 * Plays one seat of one duel: the best mix, leaned toward a prediction as far as its temper dares.
 * One that stakes only its winnings does no worse than the solution, whatever the opponent does.
 * All that it knows follows from the revealed rounds, so a restart of the server loses nothing.
 */
export class Mind implements Strategy {
  private readonly reader = new Reader()
  private readonly faced: (Move | null)[] = []
  private winnings = 0

  constructor(
    private readonly temper: Temper,
    private readonly solution: Solution | null,
    /** How things stood before the first round that it has not yet seen. */
    private before: SeenScene,
    past: readonly PastDuel[] = [],
  ) {
    for (const { opening, rounds, seat } of past) {
      for (const [index, { moves }] of rounds.entries()) {
        this.read(rounds[index - 1]?.scene ?? opening, moves, asSeat(seat))
      }
      this.reader.beginDuel()
    }
  }

  puzzle(view: WizardlyView): Parameters<typeof search> | null {
    if (this.solves(view.scene, view.rounds.length)) return null
    return [duelOf(view), asSeat(view.seat), view.secret?.foresight]
  }

  choose(view: WizardlyView, roll: Dice, searched?: Dilemma): Pick {
    const seat = asSeat(view.seat)
    for (const round of view.rounds.slice(this.faced.length)) this.takeIn(round, seat)
    const dilemma =
      searched ??
      this.solved(view.scene, seat) ??
      search(duelOf(view), seat, view.secret?.foresight)
    return draw(dilemma.picks, this.mixFor(dilemma, view.scene, seat), roll)
  }

  private solves(scene: SeenScene, played: number) {
    if (!isOpen(scene)) return false
    const left = (scene.rules.roundLimit ?? Infinity) - played
    // At a table, a ruling can take a duel that began level out of the solution.
    return left > LAST_ROUNDS && departuresOf(scene).length === 0 && this.solution?.covers(scene)
  }

  private solved(scene: SeenScene, seat: Seat) {
    const holds = isOpen(scene) && this.solves(scene, this.faced.length)
    return holds ? this.solution?.dilemma(scene, seat) : undefined
  }

  private mixFor(dilemma: Dilemma, scene: SeenScene, seat: Seat) {
    const { winnings, faced, reader } = this
    const stake = this.temper({ winnings, faced, sureness: reader.sureness })
    if (stake === null) return dilemma.mix
    const predicted = reader.predict(scene.duelists[other(seat)].duty)
    return leanedMix(dilemma, expectedReplies(dilemma, predicted), stake)
  }

  private takeIn({ moves, scene }: WizardlyView['rounds'][number], seat: Seat) {
    const reply = firstOf(moves[other(seat)])
    const dilemma = this.solved(this.before, seat)
    if (dilemma && reply) {
      const chances = chancesWith(dilemma, this.mixFor(dilemma, this.before, seat))
      this.winnings += (chances[MOVES.indexOf(reply)] ?? 0) - dilemma.worth
    }
    this.read(this.before, moves, other(seat))
    this.faced.push(reply)
    this.before = scene
  }

  private read({ duelists }: SeenScene, moves: readonly (Pick | null)[], player: Seat) {
    this.reader.learn(duelists[player].duty, firstOf(moves[player]), firstOf(moves[other(player)]))
  }
}
