import { type Discipline, disciplineById, type Question } from '@wandplay/rules'
import { inSeat } from '@wandplay/rules/skirmish'
import type { BotView } from '../bot.ts'
import { hunchesAbout } from './hunch.ts'
import { Luck, placeOf, STREAMS } from './luck.ts'
import type { Model } from './model.ts'
import { Node, type Option } from './node.ts'
import { type Line, type Picks, Tree } from './tree.ts'

export interface Thought {
  view: BotView
  playouts: number
  seed: number
  /** The other seats' locked moves, for measuring what it is worth to see them. */
  peeked?: readonly unknown[] | undefined
}

/** Moves, or answers, with shares that total 1. */
export type Mix = { move: unknown; share: number }[]

/** Guessing is dear, so one guess serves this many playouts. */
const PLAYOUTS_A_GUESS = 100
const RECOLLECTIONS = 16
/** An imagined round costs more than a playout, and few of them are kept. */
const MOST_IMAGINED = 2400

/** What the search knows as it begins: its guesses at the state, and how a round may open in each. */
class Search {
  private readonly tree: Tree
  private readonly guesses: { state: unknown; groups: number[][]; options: Option[][] }[]
  private readonly locked: Picks
  private readonly hunches: { options: Option[]; chances: number[] }[]

  constructor(
    rules: Discipline,
    model: Model,
    private readonly thought: Thought,
  ) {
    const { view, playouts, seed, peeked = model.foreseen?.(view) } = thought
    const tree = new Tree(model, rules, view.sides)
    this.tree = tree
    this.guesses = Array.from({ length: Math.ceil(playouts / PLAYOUTS_A_GUESS) }, (_, nth) => {
      const state = model.guess(view, new Luck(~seed, nth).dice())
      const groups = rules.lockOrder(state)
      const options = view.sides.map((_, seat) =>
        groups.flat().includes(seat) ? tree.options(state, seat) : [],
      )
      return { state, groups, options }
    })
    this.locked = view.sides.map((_, seat) => {
      const move = seat === view.seat ? view.question && view.move : peeked?.[seat]
      return move ? tree.optionFor(move) : null
    })
    this.hunches = view.sides.map((_, seat) => {
      const hunches = seat === view.seat ? [] : hunchesAbout(view, seat)
      // The last place is for none of them.
      const chances = [...hunches.map(({ chance }) => chance), 1]
      return { options: hunches.map(({ move }) => tree.optionFor(move)), chances }
    })
  }

  /** A guessed state, with a move for each seat that locks no later than this one. */
  private opening(nth: number) {
    const { tree, thought } = this
    const { state, groups, options } = inSeat(this.guesses, nth % this.guesses.length)
    const luck = new Luck(thought.seed, nth)
    const turn = groups.findIndex((group) => group.includes(thought.view.seat)) + 1
    const choosing = groups.slice(0, turn).flat()
    const picks = this.locked.map((locked, seat) => {
      if (!choosing.includes(seat)) return null
      const root = inSeat(tree.roots, seat)
      root.offer(inSeat(options, seat))
      const hunches = inSeat(this.hunches, seat)
      const hunch = hunches.options[placeOf(hunches.chances, luck.draw(STREAMS.hunch + seat))]
      if (!locked && hunch && tree.isSound(state, seat, hunch)) return hunch
      return locked ?? root.draw(luck.draw(STREAMS.pick + seat)) ?? null
    })
    const line: Line = { state, nodes: tree.roots, depth: 0, luck }
    return { line, picks, options, choosing, later: groups.slice(turn) }
  }

  move(): Mix {
    const { tree, locked } = this
    const { view, playouts } = this.thought
    const [only, ...more] = inSeat(inSeat(this.guesses, 0).options, view.seat)
    if (more.length === 0) return [{ move: only?.move ?? view.choices[0], share: 1 }]

    for (let nth = 0; tree.playouts < playouts; nth++) {
      const { line, picks, options, choosing, later } = this.opening(nth)
      // The other seats take turns to learn. One whose move is known still needs a way to play on.
      const others = choosing.filter((seat) => seat !== view.seat && (!locked[seat] || nth < 4))
      const other = others[nth % others.length]
      for (const seat of other === undefined ? [view.seat] : [other, view.seat]) {
        tree.sweep(inSeat(tree.roots, seat), seat, inSeat(options, seat), (option) =>
          tree.lock(line, picks.with(seat, option), later),
        )
      }
    }
    return inSeat(tree.roots, view.seat).verdict()
  }

  /** The round so far is hidden, so it imagines many, and keeps those that ask most nearly the same. */
  answer({ index, ...asked }: Question & { index: number }): Mix {
    const { tree } = this
    const { view, playouts } = this.thought
    const words = wordsOf(asked)
    const imagined = Array.from({ length: Math.min(playouts, MOST_IMAGINED) }, (_, nth) => {
      const { line, picks } = this.opening(nth)
      const answers: string[] = []
      for (;;) {
        const resolved = tree.resolve(line, picks, answers)
        if (!('question' in resolved)) return []
        const { seat, options } = resolved.question
        if (seat === view.seat && options.join() === asked.options.join()) {
          const likeness = wordsOf(resolved.question).filter((word, at) => word === words[at])
          return { line, picks, answers, likeness: likeness.length }
        }
        const luck = line.luck.draw(STREAMS.answer, answers.length)
        answers.push(inSeat(options, Math.floor(luck * options.length)))
      }
    }).flat()
    const likely = imagined.sort((one, other) => other.likeness - one.likeness)
    if (likely.length === 0) return []

    const node = new Node()
    const options = asked.options.map((option) => tree.optionFor(option))
    for (let nth = 0; tree.playouts < playouts / 2; nth++) {
      const { line, picks, answers } = inSeat(likely, nth % Math.min(likely.length, RECOLLECTIONS))
      tree.sweep(node, view.seat, options, ({ move }) =>
        tree.reveal(line, picks, [...answers, move as string]),
      )
    }
    return node.verdict()
  }
}

const wordsOf = (question: Question) => JSON.stringify(question).split(/[ ,]/)

/**
 * Simultaneous-move Monte Carlo tree search with regret matching, from one seat's view alone.
 * The mix is empty for a question that it cannot imagine being asked.
 */
export function searchBy(rules: Discipline, model: Model, thought: Thought): Mix {
  const { question } = thought.view
  const thinking = new Search(rules, model, thought)
  return question ? thinking.answer(question) : thinking.move()
}

/** By the version of the rules that the match is played by. */
export const search = (model: Model, thought: Thought) =>
  searchBy(disciplineById(model.discipline, thought.view.version), model, thought)
