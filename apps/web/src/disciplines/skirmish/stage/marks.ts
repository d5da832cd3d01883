import { teamsOf } from '../../../match/sides.ts'
import type { Point } from '../../../scene/drawing/geometry.ts'

/** Where a duelist stands. */
export interface Mark extends Point {
  scale: number
  /** 1 faces right. */
  facing: 1 | -1
  /** In the row by the wall. */
  upstage: boolean
}

const NEAREST = 105
const DEPTH = 210
const USUAL_DISTANCE = 0.4
const CROWDED_DISTANCE = 0.18
const BETWEEN_ALLIES = 92
const BETWEEN_SIDES = 108
/** More than eight close ranks, or a phone would draw everyone too small. */
const CLOSED_RANKS = 0.74
const MARGIN = 105

/** The seats to the left and right of the hall. Sides keep together, and the wings near even. */
export function wingsOf(sides: readonly number[]): [number[], number[]] {
  const wings: [number[], number[]] = [[], []]
  for (const { seats } of teamsOf(sides)) {
    wings[wings[1].length < wings[0].length ? 1 : 0].push(...seats)
  }
  return wings
}

/** A mark for each seat, and the width of hall that they take up. */
export function marksOf(
  sides: readonly number[],
  distances: readonly (number | undefined)[],
  statures: readonly number[] = [],
) {
  const crowd = sides.length > 2
  const reach = (seat: number) =>
    NEAREST + DEPTH * (distances[seat] ?? (crowd ? CROWDED_DISTANCE : USUAL_DISTANCE))
  const marks: Mark[] = []
  wingsOf(sides).forEach((wing, right) => {
    const facing = right ? -1 : 1
    let last = Number.NEGATIVE_INFINITY
    wing
      .toSorted((a, b) => reach(a) - reach(b))
      .forEach((seat, place, row) => {
        const allied = sides[row[place - 1] ?? seat] === sides[seat]
        const gap =
          (allied ? BETWEEN_ALLIES : BETWEEN_SIDES) * (sides.length > 8 ? CLOSED_RANKS : 1)
        last = Math.max(reach(seat), last + gap)
        const upstage = place % 2 === 1
        marks[seat] = {
          x: -facing * last,
          y: upstage ? -30 : crowd ? 6 : 0,
          scale: (upstage ? 0.9 : 1) * (statures[seat] ?? 1),
          facing,
          upstage,
        }
      })
  })
  // Wings of unequal size are centred as one picture.
  // A large figure's back and tail need room too.
  const xs = marks.map(({ x, facing }, seat) => x - facing * ((statures[seat] ?? 1) > 1.1 ? 60 : 0))
  const [left, right] = [Math.min(...xs), Math.max(...xs)]
  const shift = crowd ? (left + right) / 2 : 0
  return {
    marks: marks.map((mark) => ({ ...mark, x: mark.x - shift })),
    span: Math.max(650, 2 * (Math.max(right - shift, shift - left) + MARGIN)),
  }
}

/** A point measured from a duelist's feet, in the hall's own units. */
export const fromFeet = ({ x, y, scale, facing }: Mark, point: Point): Point => ({
  x: x + point.x * scale * facing,
  y: y + point.y * scale,
})

export const standOn = ({ x, y, scale, facing }: Mark) =>
  `translate(${x} ${y}) scale(${scale * facing} ${scale})`
