import { REACH } from './weapons.ts'

// The ground is a line, measured in feet from its middle.

/** How far a duelist moves in a round. A melee attack includes closing this far. */
export const STRIDE = 40
export const EDGE = 200
/** Allies start in file, this far apart. */
const FILE_GAP = 7
export const USUAL_DISTANCE = 30
export const MAX_DISTANCE = 300

interface Placed {
  place: number
}

export const feetBetween = (one: Placed, other: Placed) => Math.abs(one.place - other.place)

export function startingPlace(sides: readonly number[], seat: number, distance: number) {
  const wingOf = (side = 0) => [...new Set(sides)].indexOf(side) % 2
  const wing = wingOf(sides[seat])
  const behind = sides.slice(0, seat).filter((side) => wingOf(side) === wing).length * FILE_GAP
  return wing ? Math.ceil(distance / 2) + behind : -Math.floor(distance / 2) - behind
}

export function placeToward(mover: Placed, goal: Placed) {
  const feet = Math.max(0, Math.min(STRIDE, feetBetween(mover, goal) - REACH))
  return mover.place + Math.sign(goal.place - mover.place) * feet
}

export function placeAway(mover: Placed, foe: Placed) {
  const way = Math.sign(mover.place - foe.place) || Math.sign(mover.place) || 1
  return Math.max(-EDGE, Math.min(EDGE, mover.place + way * STRIDE))
}

export const isInArea = (area: number, centre: Placed, other: Placed) =>
  2 * feetBetween(centre, other) <= area
