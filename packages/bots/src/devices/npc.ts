import { type Dice, pick } from '@wandplay/rules'
import {
  alternativesFor,
  type Event,
  foesByDistance,
  KEEP_DEFLECTING,
  type Move,
  movesAgainst,
  type Scene,
  type Secret,
} from '@wandplay/rules/devices'
import { type Bot, type BotView, viewpointOf } from '../bot.ts'
import { worthOf } from './worth.ts'

export type DevicesView = BotView<Move, Event, Scene, Secret>

/** Moves worth at least this share of the best are all in the running. */
const WHIM = 0.8

function amongBest<T>(options: readonly T[], worth: (option: T) => number, roll: Dice): T {
  const weighed = options.map((option) => ({ option, worth: worth(option) }))
  const best = Math.max(...weighed.map((each) => each.worth))
  const good = weighed.filter((each) => each.worth >= Math.min(best, best * WHIM))
  return pick(good, roll).option
}

export const warden: Bot = {
  id: 'npc',
  discipline: 'devices',
  name: 'The Warden',
  style: 'Spends its best spells first, and carries a padlock for yours.',
  look: {
    face: 'scarred',
    skin: 'bronze',
    hair: 'short',
    hairColour: 'grey',
    beard: 'full',
    glasses: 'patch',
    hat: 'hood',
    robe: 'slate',
    pattern: 'plain',
    wand: 'crystal',
  },

  choose(view: DevicesView, roll) {
    const viewpoint = viewpointOf(view)
    const moves = movesAgainst(viewpoint, foesByDistance(viewpoint))
    return amongBest(moves, (move) => worthOf(viewpoint, move), roll)
  },

  /** It holds no deflection itself, but may take over a seat that did. */
  answer(view: DevicesView, roll) {
    const viewpoint = viewpointOf(view)
    const offers = alternativesFor(viewpoint)
    const worth = (option: string) =>
      Math.max(0, ...(offers.get(option) ?? []).map((move) => worthOf(viewpoint, move)))
    return amongBest(view.question?.options ?? [KEEP_DEFLECTING], worth, roll)
  },
}
