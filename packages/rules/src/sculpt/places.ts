const RANGES = ['close', 'near', 'far'] as const
export type Range = (typeof RANGES)[number]
export const RANGE_TITLES: Record<Range, string> = { close: 'Close', near: 'Near', far: 'Far' }

export const STEPS = ['closer', 'away'] as const
export type Step = (typeof STEPS)[number]

/** The hall is a line of places, numbered from 0. This many serve two sides. */
export const PLACES = 4

export interface Placed {
  place: number
  /** The direction of the wall that this duelist started nearer to. */
  home: -1 | 1
  /** How many places the hall has, where more sides have made it longer. */
  hall?: number | undefined
}

export const placesIn = ({ hall = PLACES }: Placed) => hall

export const rangeBetween = (one: number, another: number): Range =>
  RANGES[Math.abs(one - another)] ?? 'far'

export const reaches = (reach: Range, range: Range) =>
  RANGES.indexOf(range) <= RANGES.indexOf(reach)

/** Where a step from another place leads. A wall stops it. */
export function placeAfter(placed: Placed, step: Step, from: number): number {
  const { place, home } = placed
  const away = Math.sign(place - from)
  if (step === 'closer') return place - away
  const isInHall = (way: number) => place + way >= 0 && place + way < placesIn(placed)
  if (away !== 0) return isInHall(away) ? place + away : place
  return isInHall(home) ? place + home : place - home
}

/**
 * Sides line up from the middle outward, to left and right in turn. At either end every second
 * ally stands back, out of the first one's Blast.
 */
export function startingPlace(
  nthSide: number,
  nthAlly: number,
  range: 'near' | 'far',
  sides: number,
): Placed {
  const home = nthSide % 2 ? 1 : -1
  if (sides <= 2) {
    const fromWall = range === 'near' && nthAlly % 2 === 0 ? 1 : 0
    return { place: home > 0 ? PLACES - 1 - fromWall : fromWall, home }
  }
  const nthInLine = Math.ceil(sides / 2) + (home > 0 ? (nthSide - 1) / 2 : -1 - nthSide / 2)
  if (range === 'far') return { place: 2 * nthInLine, home, hall: 2 * sides - 1 }
  const standsBack = nthAlly % 2 === 1 && nthSide >= sides - 2
  return { place: 1 + nthInLine + (standsBack ? home : 0), home, hall: sides + 2 }
}

/** One who comes late enters by their side's wall, of the hall that another is already in. */
export const atTheDoor = (home: Placed['home'], other: Placed): Placed => ({
  place: home > 0 ? placesIn(other) - 1 : 0,
  home,
  ...(other.hall && { hall: other.hall }),
})
