import { type Dice, pick } from '@wandplay/rules'
import {
  alternativesFor,
  type Event,
  foesByDistance,
  hindranceOf,
  KEEP_DEFLECTING,
  type Move,
  movesAgainst,
  moveTitle,
  type Scene,
  type Secret,
  type Viewpoint,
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

/** One round in so many, it bets that a foe's great stroke is coming, or keeps its own back. */
const [WARY, SLY] = [4, 2]

/** A deflection that would meet the nearest foe's great stroke, while they have one. */
function guardAmong(moves: readonly Move[], viewpoint: Viewpoint) {
  const [foe] = foesByDistance(viewpoint)
  const figure = foe === undefined ? undefined : viewpoint.scene.duelists[foe]
  const stroke = figure?.greatStroke
  if (!stroke || stroke.left === 0 || hindranceOf(figure)) return undefined
  // A smash has no count, and a Mystical Shield is no use against it.
  return moves.find(({ action }) => action === 'deflect' || (action === 'shield' && stroke.left))
}

export const warden: Bot = {
  id: 'npc',
  discipline: 'devices',
  name: 'The Warden',
  style: 'Deflects on a hunch, and keeps its great stroke back as often as not.',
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
    const guard = guardAmong(moves, viewpoint)
    if (guard && roll(WARY) === 1) return guard
    const own = view.scene.duelists[view.seat]?.greatStroke
    const keptBack = own && roll(SLY) === 1 ? own.name : null
    const rest = moves.filter((move) => (move.spell ?? moveTitle(move)) !== keptBack)
    return amongBest(rest, (move) => worthOf(viewpoint, move), roll)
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
