import { type Dice, pick } from '@wandplay/rules'
import {
  alternativesFor,
  type Event,
  foesByDistance,
  hindranceOf,
  KEEP_DEFLECTING,
  type Move,
  movesAgainst,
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
const [WARY, SLY] = [3, 2]

/** The deflections that would meet the nearest foe's great stroke. It keeps no count of those left. */
function guardsAmong(moves: readonly Move[], viewpoint: Viewpoint) {
  const [foe] = foesByDistance(viewpoint)
  const figure = foe === undefined ? undefined : viewpoint.scene.duelists[foe]
  const stroke = figure?.greatStroke
  if (!stroke || hindranceOf(figure)) return []
  // A smash has no count, and a Mystical Shield is no use against it.
  return moves.filter(
    ({ action }) => action === 'deflect' || (action === 'shield' && stroke.left !== null),
  )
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
    const [guard, held] = guardsAmong(moves, viewpoint)
    if (guard && roll(WARY) === 1) return guard
    const own = view.scene.duelists[view.seat]?.greatStroke
    const sly = own && roll(SLY) === 1
    if (sly && held?.hold) return held
    const rest = sly ? moves.filter(({ spell }) => spell !== own.name) : moves
    return amongBest(rest, (move) => worthOf(viewpoint, move), roll)
  },

  answer(view: DevicesView, roll) {
    const viewpoint = viewpointOf({
      ...view,
      scene: (view.question?.sofar?.scene as Scene) ?? view.scene,
    })
    const offers = alternativesFor(viewpoint)
    const worth = (option: string) =>
      Math.max(0, ...(offers.get(option) ?? []).map((move) => worthOf(viewpoint, move)))
    return amongBest(view.question?.options ?? [KEEP_DEFLECTING], worth, roll)
  },
}
