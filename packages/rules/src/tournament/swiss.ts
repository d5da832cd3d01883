/// <reference path="./edmonds-blossom-fixed.d.ts" />
import blossom from 'edmonds-blossom-fixed'
import { careersIn, type Draw, opponentIn, type Pair, type Series, seedsOf } from './draw.ts'
import { pointsOf } from './standings.ts'

// What a pairing costs. Each kind outweighs any sum of those below it, and the cheapest round is played.
const REPEAT = 1e11
const POINTS_APART = 1e5
const CEILING = 1e13

interface Contender {
  seed: number
  points: number
  career: Series[]
}

const meetings = ({ seed, career }: Contender, other: number | null) =>
  career.filter((series) => opponentIn(series, seed) === other).length

const firstSeats = ({ seed, career }: Contender) =>
  career.filter(({ entrants }) => entrants[0] === seed && entrants[1] !== null).length

/**
 * The next round: nobody meets twice or has a second bye, unless departures leave no other way.
 * Then entrants meet those on the same points, the top half of each such group against its bottom.
 */
export function pairSwiss(draw: Draw, gone: ReadonlySet<number>): Pair[] {
  const careers = careersIn(draw)
  const field = seedsOf(draw)
    .filter((seed) => !gone.has(seed))
    .map((seed): Contender => {
      const career = careers[seed] ?? []
      return { seed, career, points: pointsOf(career, seed) }
    })
    .sort((one, other) => other.points - one.points)
  const bye = field.length
  const lowest = field.at(-1)?.points ?? 0

  const edges: [number, number, number][] = []
  for (const [place, one] of field.entries()) {
    const half = Math.floor(field.filter(({ points }) => points === one.points).length / 2)
    for (const [gap, other] of field.slice(place + 1).entries()) {
      const apart = 2 * (one.points - other.points)
      const misplaced = apart === 0 ? Math.abs(gap + 1 - half) : gap
      const cost = REPEAT * meetings(one, other.seed) + POINTS_APART * apart ** 2 + misplaced
      edges.push([place, place + 1 + gap, CEILING - cost])
    }
    if (field.length % 2 === 0) continue
    // The bye is like an opponent below everyone, and so goes to the last who has not had one.
    const apart = 2 * (one.points - lowest) + 1
    const cost = REPEAT * meetings(one, null) + POINTS_APART * apart ** 2 + bye * (bye - place)
    edges.push([place, bye, CEILING - cost])
  }

  const mates = blossom(edges, true)
  const pairs = field.flatMap((one, place): Pair[] => {
    const mate = mates[place] ?? bye
    const other = field[mate]
    if (!other) return [[one.seed, null]]
    if (mate < place) return []
    return [firstSeats(other) < firstSeats(one) ? [other.seed, one.seed] : [one.seed, other.seed]]
  })
  return pairs.sort((one, other) => Number(one[1] === null) - Number(other[1] === null))
}
