import { type Dice, pick, sumOf } from '@wandplay/rules'
import { roundDice } from '@wandplay/rules/match'
import {
  asSeat,
  bySeat,
  type Duel,
  type Exchange,
  type Pair,
  type Pick,
  resolveRound,
  type Seat,
  wizardly,
} from '@wandplay/rules/wizardly'
import type { Analysis, Analyst, Library } from '../analyst.ts'
import type { Bot, BotView, Strategy } from '../bot.ts'
import { draw } from './dilemma.ts'
import { scoreOf } from './outcomes.ts'
import { soundPicks } from './search.ts'
import type { Solution } from './solver/solution.ts'
import { duelOf, type WizardlyView } from './view.ts'

// Seeded duels for the balance page and the tests. Unlike `spar`, they seal and log nothing.

export type Player = Strategy & Partial<Bot>

/** Solves on the spot, and each variant once. */
export function ownLibrary(): Library {
  const shelf = new Map<string, Analysis>()
  return {
    async consult<Solved extends Analysis>(analyst: Analyst<Solved>, variant: string) {
      const solve = () => analyst.solve(variant, () => {})
      const solved = shelf.get(variant) ?? analyst.open(variant, solve())
      shelf.set(variant, solved)
      return solved as Solved
    },
  }
}

/** The solution and nothing else. */
export const bestPlay = (solution: Solution): Strategy => ({
  choose(view: WizardlyView, roll: Dice) {
    const { picks, mix } = solution.dilemma(duelOf(view), asSeat(view.seat))
    return draw(picks, mix, roll)
  },
})

export const randomLegal: Strategy = {
  choose: (view: WizardlyView, roll: Dice) =>
    pick(soundPicks(duelOf(view), asSeat(view.seat)), roll),
}

export const repeating = (...pattern: Pick[]): Strategy => ({
  choose: ({ rounds }: WizardlyView) => pattern[rounds.length % pattern.length],
})

function playOut(opening: Duel, strategies: Pair<Strategy>, roll: Dice) {
  const rounds: { moves: (Pick | null)[]; scene: Duel; events: Exchange[] }[] = []
  let scene = opening
  while (!scene.result) {
    const moves: (Pick | null)[] = [null, null]
    for (const seat of wizardly.lockOrder(scene).flat().map(asSeat)) {
      // These bots use no more of a view than this.
      const view: unknown = { seat, scene, rounds, secret: wizardly.secret(scene, seat, moves) }
      moves[seat] = strategies[seat].choose(view as BotView, roll) as Pick
    }
    const picks = bySeat((seat) => moves[seat] ?? null)
    const { state, events } = resolveRound(scene, picks, roll)
    rounds.push({ moves, scene: state, events })
    scene = state
  }
  return { opening, rounds, result: scene.result }
}

export type PlayedDuel = ReturnType<typeof playOut>

interface Playtest {
  library: Library
  players: Pair<Player>
  /** As a host would send it. */
  setup?: object
  seed?: string
}

/** A run of duels between the same two, so a bot that remembers has the earlier ones to go on. */
export async function playtest(
  { library, players, setup = {}, seed = '' }: Playtest,
  count: number,
) {
  const opening = wizardly.start(wizardly.setup.parse(setup))
  const roll = roundDice(`playtest ${seed}`, [], 0)
  const duels: PlayedDuel[] = []
  const study = (seat: Seat) => {
    const pastDuels = async (latest: number) =>
      duels.slice(-latest).map((duel) => ({ ...duel, seat: 1 - seat }))
    return players[seat].study?.({ opening, library, pastDuels }) ?? players[seat]
  }
  while (duels.length < count) duels.push(playOut(opening, [await study(0), await study(1)], roll))
  const mean = (measure: (duel: PlayedDuel) => number | boolean) =>
    sumOf(duels.map((duel) => Number(measure(duel)))) / count
  return {
    duels,
    mean,
    firstSeatWins: mean(({ result }) => scoreOf(result)),
    rounds: mean(({ rounds }) => rounds.length),
  }
}
