import { inSeat } from '../skirmish/seats.ts'
import { foesOf } from '../skirmish/sides.ts'
import type { Scene } from './duel.ts'
import {
  actionsOf,
  diceOf,
  hindranceOf,
  isAimed,
  type Move,
  reachOf,
  rootOf,
  weaponInHand,
} from './moves.ts'
import { placeAfter, RANGE_TITLES, rangeBetween, reaches, STEPS } from './places.ts'
import { freeSlots, type Sheet } from './sheet.ts'
import { TAGS } from './tags.ts'
import { isWaryOf, TRICK_NAMES } from './tricks.ts'

/** All that a move is judged on, so that no refusal can tell of another's sheet. */
export interface Viewpoint {
  scene: Scene
  seat: number
  sheet: Sheet
}

/** The range to a move's target, after its step. */
export function rangeFor({ scene, seat }: Viewpoint, { target = seat, step }: Move) {
  const self = inSeat(scene.duelists, seat)
  const { place } = inSeat(scene.duelists, target)
  return rangeBetween(step ? placeAfter(self, step, place) : self.place, place)
}

function magicObjection({ sheet, scene }: Viewpoint, move: Move): string | null {
  const dice = diceOf(move)
  if (dice > sheet.gifted) return `this takes ${dice} Magic Dice, and you have ${sheet.gifted}`
  const free = freeSlots(sheet)
  if (dice > free) return `each Magic Die needs an empty slot, and you have ${free}`
  const unknown = move.tags?.find((tag) => !sheet.tome.includes(tag))
  if (unknown) return `${TAGS[unknown].title} is not in your tome`
  if (move.describe && !scene.rules.refereed) return 'a described trick needs a game master'
  return actionsOf(move) > 2
    ? 'a spell takes both actions, so only a Fast one can follow a step'
    : null
}

function aimObjection(viewpoint: Viewpoint, move: Move): string | null {
  const { scene, seat, sheet } = viewpoint
  if (move.target === undefined) return null
  const self = inSeat(scene.duelists, seat)
  const target = scene.duelists[move.target]
  if (!target || target.out) return `nobody is dueling in seat ${move.target}`
  if (move.target === seat) return 'you cannot be your own target'
  if (move.step && placeAfter(self, move.step, target.place) === self.place) {
    return move.step === 'away' ? 'your back is to the wall' : 'you are already Close'
  }
  if (!isAimed(move)) return null
  if (target.side === self.side) return 'you cannot aim at an ally'
  if (move.trick && isWaryOf(target, move.trick)) {
    return 'the same trick cannot hold a target two rounds running'
  }
  const range = rangeFor(viewpoint, move)
  const reach = reachOf(move, weaponInHand(sheet.weapon, self.marks))
  if (reaches(reach, range)) return null
  return `the target is ${RANGE_TITLES[range]}, and this reaches only ${RANGE_TITLES[reach]}`
}

export function objectionTo(viewpoint: Viewpoint, move: Move): string | null {
  const { marks } = inSeat(viewpoint.scene.duelists, viewpoint.seat)
  const mark = hindranceOf(move, marks) ?? (move.step && rootOf(marks))
  if (mark) return `you cannot do that while ${mark}`
  return magicObjection(viewpoint, move) ?? aimObjection(viewpoint, move)
}

export function foesByDistance({ scene: { duelists }, seat }: Viewpoint): number[] {
  const distance = (other: number) =>
    Math.abs(inSeat(duelists, other).place - inSeat(duelists, seat).place)
  return foesOf(duelists, seat).sort((one, other) => distance(one) - distance(other))
}

/** The plainer moves: everything against the nearest foe, and a bolt or a blow at the others. */
export function choicesFor(viewpoint: Viewpoint): Move[] {
  const aimed = foesByDistance(viewpoint).flatMap((target, nth): Move[] => {
    const plain: Move[] = [
      { action: 'cast', target },
      { action: 'strike', target },
    ]
    if (nth > 0) return plain
    return [
      ...plain,
      ...viewpoint.sheet.tome.map((tag): Move => ({ action: 'cast', target, tags: [tag] })),
      ...TRICK_NAMES.map((trick): Move => ({ action: 'trick', target, trick })),
      { action: 'strike', target, step: 'closer' },
      ...STEPS.map((step): Move => ({ action: 'step', target, step })),
    ]
  })
  const moves: Move[] = [...aimed, { action: 'guard' }, { action: 'wait' }]
  return moves.filter((move) => !objectionTo(viewpoint, move))
}
