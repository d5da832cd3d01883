import { pick } from '@wandplay/rules'
import {
  type Act,
  actionsOf,
  actsOf,
  choicesFor,
  clashOf,
  diceOf,
  type Event,
  foesByDistance,
  type Move,
  objectionTo,
  type Scene,
  type Secret,
  STEPS,
  type Tag,
} from '@wandplay/rules/sculpt'
import { type Bot, type BotView, viewpointOf } from '../bot.ts'
import { type Habits, worthOf } from './worth.ts'

export type SculptView = BotView<Move, Event, Scene, Secret>

const MEMORY = 3
const FOES_WEIGHED = 3
/** It picks any move within this many points of damage of its best: hard to read, and fair to learn on. */
const WHIM = 1.2

function habitsOf({ rounds }: SculptView, seat: number): Habits {
  const moves = rounds.slice(-MEMORY).flatMap((round) => round.moves[seat] ?? [])
  const mean = (of: (move: Move) => number | boolean) =>
    moves.reduce((sum, move) => sum + Number(of(move)), 0) / Math.max(2, moves.length)
  const share = (test: (act: Act) => boolean) => mean((move) => actsOf(move).some(test))
  const isExposed = ({ action, tags = [] }: Move) =>
    action === 'cast' && !tags.includes('fast') && !tags.includes('range')
  return {
    guards: share(({ action }) => action === 'guard'),
    retreats: share(({ step }) => step === 'away'),
    strikes: share(({ action }) => action === 'strike'),
    dice: mean((move) => isExposed(move) && diceOf(move)),
    fullTurns: mean((move) => move.action === 'cast' && actionsOf(move) > 1),
    sculpts: share(({ tags = [] }) => tags.length > 0),
    attacks: share(({ action }) => action === 'cast' || action === 'strike'),
  }
}

/** A third tag is left out: four dice go wrong too often to be worth weighing. */
function spellsAt(target: number, tome: readonly Tag[]): Move[] {
  const pairs = tome.flatMap((tag, index) => tome.slice(index + 1).map((other) => [tag, other]))
  const sculpted = [[], ...tome.map((tag) => [tag]), ...pairs].filter((tags) => !clashOf(tags))
  return [
    ...sculpted.map((tags): Move => ({ action: 'cast', target, tags })),
    ...STEPS.map((step): Move => ({ action: 'cast', target, tags: ['fast'], step })),
  ]
}

export const sculptor: Bot = {
  id: 'npc',
  discipline: 'sculpt',
  name: 'The Sculptor',
  style: 'Weighs every die against its risk, and watches your habits.',
  look: {
    face: 'keen',
    skin: 'ebony',
    hair: 'locs',
    hairColour: 'black',
    beard: 'none',
    glasses: 'none',
    hat: 'circlet',
    robe: 'teal',
    pattern: 'zigzag',
    wand: 'spiral',
  },

  choose(view: SculptView, roll) {
    const viewpoint = viewpointOf(view)
    const foes = foesByDistance(viewpoint).slice(0, FOES_WEIGHED)
    const spells = foes
      .flatMap((target) => spellsAt(target, viewpoint.sheet.tome))
      .filter((move) => !objectionTo(viewpoint, move))
    const others = choicesFor(viewpoint).filter(({ action, second }) => action !== 'cast' || second)
    const habits = view.sides.map((_, seat) => habitsOf(view, seat))
    const weighed = [...spells, ...others].map((move) => {
      const against = habits[move.target ?? foes[0] ?? view.seat] ?? habitsOf(view, view.seat)
      return { move, worth: worthOf(viewpoint, move, against) }
    })
    const best = Math.max(...weighed.map(({ worth }) => worth))
    return pick(
      weighed.filter(({ worth }) => worth >= best - WHIM),
      roll,
    ).move
  },
}
