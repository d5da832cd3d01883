import type { Dice } from '@wandplay/rules'
import type { Bot, BotView, Strategy } from '../bot.ts'
import { placeOf, SEEDS } from './luck.ts'
import type { Model } from './model.ts'
import { MASTERS } from './names.ts'
import { type Mix, search } from './search.ts'

/** How many times a model's playouts the served opponent takes. */
const SERVED_EFFORT = 10
/** The rounds that are sent to the thread that thinks. */
const ROUNDS_RECALLED = 30

/** A round of more seats costs more, so it gets fewer playouts. */
const playoutsFor = ({ playouts }: Model, effort: number, { sides }: BotView) =>
  Math.ceil((playouts * effort * 2) / sides.length)

/** Plays by the search, with that many times the model's playouts. Only a measure lets it `peek`. */
export function searcher(model: Model, effort = 1, peek?: () => readonly unknown[]): Strategy {
  function choose(view: BotView, roll: Dice, pondered?: Mix) {
    const playouts = playoutsFor(model, effort, view)
    const mix = pondered ?? search(model, { view, playouts, seed: roll(SEEDS), peeked: peek?.() })
    const shares = mix.map(({ share }) => share)
    return mix[placeOf(shares, (roll(SEEDS) - 1) / SEEDS)]?.move
  }
  return { choose, answer: (...asked: Parameters<typeof choose>) => choose(...asked) as string }
}

/** The search as a discipline's hard opponent, which thinks on another thread. */
export const masterOf = (model: Model): Bot => ({
  ...MASTERS[model.discipline],
  ...searcher(model, SERVED_EFFORT),
  discipline: model.discipline,
  puzzle: (view): BotView => ({ ...view, rounds: view.rounds.slice(-ROUNDS_RECALLED) }),
  ponder(view: BotView) {
    // Bots lock one after another, so in a crowd they share a round's time.
    const share = playoutsFor(model, SERVED_EFFORT / (view.sides.length - 1), view)
    // Below this it would choose at random.
    const playouts = Math.max(share, model.playouts / 2)
    return search(model, { view, playouts, seed: Math.floor(Math.random() * SEEDS) })
  },
})
