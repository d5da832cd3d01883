import {
  actsOf,
  isAimed,
  type Move,
  moveTitle,
  objectionTo,
  sculpt,
  TAG_NAMES,
  type Tag,
} from '@wandplay/rules/sculpt'
import type { Trial } from '../balance/trial.ts'
import { AT_RANDOM, type Strategy, viewpointOf } from '../bot.ts'
import { sculptModel } from './model.ts'
import { type SculptView, sculptor } from './npc.ts'

/** Repeats a move. When it cannot, it makes do with a bolt or a blow, closing in for them. */
const repeating = (favourite: Move): Strategy => ({
  choose(view: SculptView) {
    const moves: Move[] = [
      favourite,
      { action: 'cast' },
      { action: 'strike' },
      { action: 'strike', step: 'closer' },
      { action: 'step', step: 'closer' },
    ]
    const target = 1 - view.seat
    const aimed = moves.map(({ second, ...first }) => ({
      ...first,
      target,
      ...(second && { second: { ...second, target } }),
    }))
    return aimed.find((move) => !objectionTo(viewpointOf(view), move)) ?? { action: 'wait' }
  },
})

const SPELLS: Tag[][] = [
  [],
  ...TAG_NAMES.map((tag) => [tag]),
  ['fire', 'piercing'],
  ['force', 'fast'],
  ['fire', 'piercing', 'fast'],
]

const REPEATED: Move[] = [
  ...SPELLS.map((tags): Move => ({ action: 'cast', tags })),
  { action: 'trick', trick: 'stun' },
  { action: 'guard' },
  { action: 'cast', tags: ['fast'], second: { action: 'cast', tags: ['fast'] } },
  { action: 'guard', second: { action: 'strike' } },
  { action: 'strike', second: { action: 'strike' } },
]

const STALL = 4
const piercing = repeating({ action: 'cast', tags: ['piercing'] })

/** Lets the other tire, and only then attacks. */
const stalling: Strategy = {
  choose: (view: SculptView, roll) =>
    view.round > STALL
      ? piercing.choose(view, roll)
      : (view.choices.find(({ action, step }) => action === 'step' && step === 'away') ??
        view.choices.find(({ action, second }) => action === 'guard' && !second) ?? {
          action: 'wait',
        }),
}

export const sculptTrial: Trial = {
  discipline: sculpt,
  model: sculptModel,
  thoughtful: sculptor,
  attacks: (move: Move) => actsOf(move).some(isAimed),
  simple: {
    ...Object.fromEntries(REPEATED.map((move) => [moveTitle(move), repeating(move)])),
    'Stalling, then Piercing Bolt': stalling,
    'Any listed move': AT_RANDOM,
  },
}
