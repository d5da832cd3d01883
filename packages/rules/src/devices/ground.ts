import { REACH } from './weapons.ts'

// The ground is a line, measured in feet from its middle.

/** How far a duelist moves in a round. A melee attack includes closing this far. */
export const STRIDE = 40
const EDGE = 200
/** Allies start in file, this far apart. */
const FILE_GAP = 7
export const USUAL_DISTANCE = 30
export const MAX_DISTANCE = 300

interface Placed {
  place: number
}

export const feetBetween = (one: Placed, other: Placed) => Math.abs(one.place - other.place)

/** The sides stand in a row, each `distance` from the next, and allies in file behind their first. */
export function startingPlace(sides: readonly number[], seat: number, distance: number) {
  const row = [...new Set(sides)]
  const fileOf = (side = 0, before = sides.length) =>
    sides.slice(0, before).filter((each) => each === side).length * FILE_GAP
  // The first side's file runs away from all the others, and so takes no room between them.
  const frontOf = (nth: number): number =>
    nth < 2 ? nth * distance : frontOf(nth - 1) + fileOf(row[nth - 1]) - FILE_GAP + distance
  const nth = row.indexOf(sides[seat] ?? 0)
  const behind = fileOf(sides[seat], seat)
  return frontOf(nth) - Math.floor(frontOf(row.length - 1) / 2) + (nth ? behind : -behind)
}

/** In version 1 there were two wings only, so a third side stood in file with the first. */
export function placeInWing(sides: readonly number[], seat: number, distance: number) {
  const wingOf = (side = 0) => [...new Set(sides)].indexOf(side) % 2
  const wing = wingOf(sides[seat])
  const behind = sides.slice(0, seat).filter((side) => wingOf(side) === wing).length * FILE_GAP
  return wing ? Math.ceil(distance / 2) + behind : -Math.floor(distance / 2) - behind
}

export function placeToward(mover: Placed, goal: Placed) {
  const feet = Math.max(0, Math.min(STRIDE, feetBetween(mover, goal) - REACH))
  return mover.place + Math.sign(goal.place - mover.place) * feet
}

/** How far from the middle the ground ends. A long row of sides can start beyond the usual edge. */
export const edgeFor = ({ place }: Placed) => Math.max(EDGE, Math.abs(place))

export function placeAway(mover: Placed, foe: Placed) {
  const way = Math.sign(mover.place - foe.place) || Math.sign(mover.place) || 1
  const edge = edgeFor(mover)
  return Math.max(-edge, Math.min(edge, mover.place + way * STRIDE))
}

export const isInArea = (area: number, centre: Placed, other: Placed) =>
  2 * feetBetween(centre, other) <= area
