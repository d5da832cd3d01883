import {
  asSeat,
  isOpen,
  type Move,
  type Scene,
  type SeenScene,
  wizardly,
} from '@wandplay/rules/wizardly'
import type { Analysis, Analyst, Transcript } from '../analyst.ts'
import { departuresOf } from './level.ts'
import { scoreOf } from './outcomes.ts'
import { optionsOf, review, rounded } from './review/review.ts'
import { Board } from './solver/board.ts'
import { Solution } from './solver/solution.ts'
import { solve } from './solver/solve.ts'

/** Raise it when a change to the solver changes a value, or where one lies. */
const SOLVER_VERSION = 1

const boards = new Map<string, Board>()

function boardOf(variant: string) {
  const board = boards.get(variant) ?? new Board({ disgrace: variant === 'disgrace' })
  boards.set(variant, board)
  return board
}

/** A script may begin from duties, modifiers and strokes that no round leaves together. */
const isReachable = ({ duelists }: Scene, variant: string) =>
  duelists.every(({ duty, initiative, stroke }) => !duty && !initiative && stroke.length === 0) ||
  boardOf(variant).postures.indexOf(duelists) !== undefined

export const wizardlyAnalyst: Analyst<Analysis & { solution: Solution }> = {
  discipline: wizardly.id,
  edition: `rules${wizardly.version}-solver${SOLVER_VERSION}`,

  classify(opening: SeenScene) {
    const departures = departuresOf(opening)
    if (departures.length === 0 && isOpen(opening)) {
      const variant = opening.rules.disgrace ? 'disgrace' : 'level'
      if (isReachable(opening, variant)) return { variant }
      return { unsolved: 'No level duel comes to the position that this one begins from.' }
    }
    const list = new Intl.ListFormat('en').format(departures)
    return { unsolved: `Only the level duel is solved, and this one has ${list}.` }
  },

  solve: (variant, progress) => solve(boardOf(variant), progress),

  open(variant, values) {
    const board = boardOf(variant)
    if (values.length !== board.size) throw new RangeError(`These are not the ${variant} values`)
    const solution = new Solution(board, values)
    return {
      solution,
      winChance: ({ opening, rounds, result }: Transcript<Move, Scene>) =>
        result ? scoreOf(result) : rounded(solution.winChance(rounds.at(-1)?.scene ?? opening)),
      bestMix: (scene: Scene, seat) => optionsOf(solution.dilemma(scene, asSeat(seat))),
      review: (duel: Transcript<Move, Scene>, names) => review(solution, duel, names),
    }
  },
}
