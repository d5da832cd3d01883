import { inSeat } from '../skirmish/seats.ts'
import { foesOf } from '../skirmish/sides.ts'
import { objectionTo, type Standpoint } from './declaring.ts'
import type { Act, Move } from './moves.ts'
import { STEPS } from './places.ts'
import type { Tag } from './tags.ts'
import { TRICK_NAMES } from './tricks.ts'

export function foesByDistance({ scene: { duelists }, seat }: Standpoint): number[] {
  const distance = (other: number) =>
    Math.abs(inSeat(duelists, other).place - inSeat(duelists, seat).place)
  return foesOf(duelists, seat).sort((one, other) => distance(one) - distance(other))
}

const plainAt = (target: number): Move[] => [
  { action: 'cast', target },
  { action: 'strike', target },
]

const singlesAt = (target: number, tome: readonly Tag[]): Move[] => [
  ...plainAt(target),
  ...tome.map((tag): Move => ({ action: 'cast', target, tags: [tag] })),
  ...TRICK_NAMES.map((trick): Move => ({ action: 'trick', target, trick })),
  { action: 'strike', target, step: 'closer' },
  ...STEPS.map((step): Move => ({ action: 'step', target, step })),
]

function pairsAt(target: number): Move[] {
  const bolt: Act = { action: 'cast', target, tags: ['fast'] }
  const strike: Act = { action: 'strike', target }
  const stun: Act = { action: 'trick', target, trick: 'stun' }
  const closer: Act = { action: 'step', target, step: 'closer' }
  const away: Act = { ...closer, step: 'away' }
  return [
    { ...bolt, second: bolt },
    { ...bolt, second: away },
    { ...bolt, second: stun },
    { ...bolt, step: 'closer' },
    { ...strike, second: strike },
    { ...strike, second: away },
    { ...strike, second: stun },
    { action: 'guard', second: bolt },
    { action: 'guard', second: strike },
    { ...closer, second: closer },
  ]
}

/** The plainer moves: everything against the nearest foe, and a bolt or a blow at the others. */
export function choicesFor(standpoint: Standpoint): Move[] {
  const { scene, sheet } = standpoint
  const [nearest, ...others] = foesByDistance(standpoint)
  const aimed = nearest === undefined ? [] : singlesAt(nearest, sheet.tome)
  const paired = nearest !== undefined && scene.rules.revised ? pairsAt(nearest) : []
  return aimed
    .concat(paired, others.flatMap(plainAt), { action: 'guard' }, { action: 'wait' })
    .filter((move) => !objectionTo(standpoint, move))
}
