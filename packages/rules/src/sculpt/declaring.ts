import { inSeat } from '../skirmish/seats.ts'
import type { Field, Scene } from './duel.ts'
import {
  type Act,
  actionsOf,
  diceInTurn,
  hindranceOf,
  isAimed,
  type Move,
  placeAfterSteps,
  reachOf,
  rootOf,
  TURN_ACTIONS,
  weaponInHand,
} from './moves.ts'
import { RANGE_TITLES, rangeBetween, reaches } from './places.ts'
import { freeSlots, type Sheet } from './sheet.ts'
import { TAGS, type Tag } from './tags.ts'
import { isWaryOf } from './tricks.ts'

/** All that a move is judged on, so that no refusal can tell of another's sheet. */
export interface Standpoint {
  scene: Field
  seat: number
  sheet: Sheet
}

/** All that a seat sees. */
export interface Viewpoint extends Standpoint {
  scene: Scene
}

/** The range to an action's target, after its own step and that of the action before it. */
export function rangeFor({ scene: { duelists }, seat }: Standpoint, act: Act, first?: Act) {
  const from = placeAfterSteps(duelists, seat, first ? [first, act] : [act])
  return rangeBetween(from, inSeat(duelists, act.target ?? seat).place)
}

export function diceFault(sheet: Sheet, dice: number): string | null {
  if (dice > sheet.gifted) return `this takes ${dice} Magic Dice, and you have ${sheet.gifted}`
  const free = freeSlots(sheet)
  return dice > free ? `each Magic Die needs an empty slot, and you have ${free}` : null
}

export function tomeFault({ tome }: Sheet, tags: readonly Tag[] | undefined): string | null {
  const unknown = tags?.find((tag) => !tome.includes(tag))
  return unknown ? `${TAGS[unknown].title} is not in your tome` : null
}

function turnObjection({ sheet, scene }: Standpoint, move: Move): string | null {
  if (move.second && !scene.rules.revised) {
    return 'under this duel’s rules, only a step can be paired with another action'
  }
  const fault = diceFault(sheet, diceInTurn(move))
  if (fault) return fault
  if (actionsOf(move) <= TURN_ACTIONS) return null
  if (!move.second) return 'a spell takes both actions, so only a Fast one can follow a step'
  return move.step && move.action !== 'step'
    ? 'a turn has two actions, and a step is one of them'
    : 'a spell takes both actions, so only a Fast one can share a turn'
}

function markObjection({ scene, seat }: Standpoint, act: Act, first?: Act): string | null {
  const { marks } = inSeat(scene.duelists, seat)
  const mark = hindranceOf(act, marks, first) ?? (act.step && rootOf(marks))
  return mark ? `you cannot do that while ${mark}` : null
}

function magicObjection({ sheet, scene }: Standpoint, { tags, describe }: Act): string | null {
  const unruled = describe && !scene.rules.refereed
  return tomeFault(sheet, tags) ?? (unruled ? 'a described trick needs a game master' : null)
}

function aimObjection({ scene, seat, sheet }: Standpoint, act: Act, first?: Act): string | null {
  if (act.target === undefined) return null
  const { duelists } = scene
  const self = inSeat(duelists, seat)
  const target = duelists[act.target]
  if (!target || target.out) return `nobody is dueling in seat ${act.target}`
  if (act.target === seat) return 'you cannot be your own target'
  const before = first ? placeAfterSteps(duelists, seat, [first]) : self.place
  const place = act.step ? placeAfterSteps(duelists, seat, first ? [first, act] : [act]) : before
  if (act.step && place === before) {
    return act.step === 'away' ? 'your back is to the wall' : 'you are already Close'
  }
  if (!isAimed(act)) return null
  if (target.side === self.side) return 'you cannot aim at an ally'
  if (act.trick && isWaryOf(target, act.trick)) {
    return 'the same trick cannot hold a target two rounds running'
  }
  const range = rangeBetween(place, target.place)
  const reach = reachOf(act, weaponInHand(sheet.weapon, self.marks))
  if (reaches(reach, range)) return null
  return `the target is ${RANGE_TITLES[range]}, and this reaches only ${RANGE_TITLES[reach]}`
}

const actObjection = (standpoint: Standpoint, act: Act, first?: Act) =>
  magicObjection(standpoint, act) ?? aimObjection(standpoint, act, first)

export function objectionTo(standpoint: Standpoint, move: Move): string | null {
  const { second } = move
  return (
    markObjection(standpoint, move) ??
    (second && markObjection(standpoint, second, move)) ??
    turnObjection(standpoint, move) ??
    actObjection(standpoint, move) ??
    (second ? actObjection(standpoint, second, move) : null)
  )
}
