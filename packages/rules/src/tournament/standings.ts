import { sumOf } from '../dice.ts'
import { careersIn, type Draw, opponentIn, type Series } from './draw.ts'
import { duelsWon } from './series.ts'

interface Placing {
  seed: number
  /** From 1. In a knockout, those who went out in the same round share it. */
  place: number
  points: number
  /** The points of all their opponents. */
  buchholz: number
  /** The points of those whom they beat, and half of those with whom they drew. */
  berger: number
  /** Duels won, less duels lost. */
  margin: number
}

function scoreIn({ verdict }: Series, seed: number) {
  if (verdict?.winner === seed) return 1
  return verdict?.winner === null && verdict.by === 'duels' ? 0.5 : 0
}

/** One for a series won, a bye or a walkover, and a half for a drawn series. */
export const pointsOf = (career: readonly Series[], seed: number) =>
  sumOf(career.map((series) => scoreIn(series, seed)))

/** The table as it stands, best first. The `removed` come last, whatever they scored. */
export function standingsOf(draw: Draw, removed: ReadonlySet<number>): Placing[] {
  const careers = careersIn(draw).map((career) => career.filter(({ verdict }) => verdict))
  const points = careers.map(pointsOf)
  const rows = careers.map((career, seed) => {
    // A bye counts as an opponent on one's own points, so that it neither helps nor harms.
    const strength = (series: Series) => points[opponentIn(series, seed) ?? seed] ?? 0
    const lead = (series: Series) =>
      duelsWon(series, seed) - duelsWon(series, opponentIn(series, seed))
    return {
      seed,
      points: points[seed] ?? 0,
      buchholz: sumOf(career.map(strength)),
      berger: sumOf(career.map((series) => scoreIn(series, seed) * strength(series))),
      margin: sumOf(career.map(lead)),
    }
  })

  type Row = (typeof rows)[number]
  const byPoints = (one: Row, other: Row) =>
    Number(removed.has(one.seed)) - Number(removed.has(other.seed)) || other.points - one.points
  const byTieBreaks = (one: Row, other: Row) =>
    other.buchholz - one.buchholz || other.berger - one.berger || other.margin - one.margin
  const swiss = draw.format === 'swiss'
  // The sort is stable, so the better seed comes first where all else is level.
  rows.sort((one, other) => byPoints(one, other) || (swiss ? byTieBreaks(one, other) : 0))
  return rows.map((row, index) => ({
    place: 1 + (swiss ? index : rows.findIndex((other) => byPoints(row, other) === 0)),
    ...row,
  }))
}

/** Who won a finished tournament. Nobody did if its final lapsed, or if no series was ever won. */
export function championOf(draw: Draw, removed: ReadonlySet<number>): number | null {
  const [leader] = standingsOf(draw, removed)
  if (!leader || removed.has(leader.seed)) return null
  const enough = draw.format === 'swiss' ? leader.points > 0 : leader.points === draw.roundCount
  return enough ? leader.seed : null
}
