const RANGES = ['close', 'near', 'far'] as const
export type Range = (typeof RANGES)[number]
export const RANGE_TITLES: Record<Range, string> = { close: 'Close', near: 'Near', far: 'Far' }

export const STEPS = ['closer', 'away'] as const
export type Step = (typeof STEPS)[number]

/** The hall is a line of places, numbered from 0. */
export const PLACES = 4

export interface Placed {
  place: number
  /** The direction of the wall that this duelist started nearer to. */
  home: -1 | 1
}

export const rangeBetween = (one: number, another: number): Range =>
  RANGES[Math.abs(one - another)] ?? 'far'

export const reaches = (reach: Range, range: Range) =>
  RANGES.indexOf(range) <= RANGES.indexOf(reach)

const inHall = (place: number) => place >= 0 && place < PLACES

/** Where a step from another place leads. A wall stops it. */
export function placeAfter({ place, home }: Placed, step: Step, from: number): number {
  const away = Math.sign(place - from)
  if (step === 'closer') return place - away
  const ways = away === 0 ? [home, -home] : [away]
  return ways.map((way) => place + way).find(inHall) ?? place
}

/** Sides take the two halves in turn. Every second ally stands back, out of the first one's Blast. */
export function startingPlace(nthSide: number, nthAlly: number, range: 'near' | 'far'): Placed {
  const fromWall = range === 'near' && nthAlly % 2 === 0 ? 1 : 0
  return nthSide % 2 ? { place: PLACES - 1 - fromWall, home: 1 } : { place: fromWall, home: -1 }
}
