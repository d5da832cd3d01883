import { sumOf } from '../dice.ts'
import { careersIn, type Draw, opponentIn, type Series, type Verdict } from './draw.ts'
import { duelsWon } from './series.ts'

interface Placing {
  seed: number
  /** From 1. In a knockout, those who went out in the same round share it. */
  place: number
  points: number
  /** Those of them that came by play, and not by a bye, a walkover or a deadline. */
  fought: number
  /** The points of all their opponents. */
  buchholz: number
  /** The points of those whom they beat, and half of those with whom they drew. */
  berger: number
  /** Duels won, less duels lost. */
  margin: number
}

function scoreIn({ verdict }: Series, seed: number) {
  if (verdict?.winner === seed) return 1
  return verdict?.winner === null && ['duels', 'deadline'].includes(verdict.by) ? 0.5 : 0
}

/** A corrected result stands in for its duels, as one. */
const correctedLead = ({ winner }: Verdict, seed: number) =>
  winner === null ? 0 : winner === seed ? 1 : -1

/** One for a series won, a bye or a walkover, and a half for a drawn series. */
export const pointsOf = (career: readonly Series[], seed: number) =>
  sumOf(career.map((series) => scoreIn(series, seed)))

/** Nobody can win without a point, or without having made a move. */
const canWin = ({ attendance }: Draw, { seed, points }: Pick<Placing, 'seed' | 'points'>) =>
  points > 0 && !attendance?.idle.includes(seed)

/** The table as it stands, best first. The `removed` come last, whatever they scored. */
export function standingsOf(draw: Draw, removed: ReadonlySet<number>): Placing[] {
  const careers = careersIn(draw).map((career) => career.filter(({ verdict }) => verdict))
  const points = careers.map(pointsOf)
  const rows = careers.map((career, seed) => {
    // A bye counts as an opponent on one's own points, so that it neither helps nor harms.
    const strength = (series: Series) => points[opponentIn(series, seed) ?? seed] ?? 0
    const lead = (series: Series) =>
      series.verdict?.corrected
        ? correctedLead(series.verdict, seed)
        : duelsWon(series, seed) - duelsWon(series, opponentIn(series, seed))
    return {
      seed,
      points: points[seed] ?? 0,
      fought: pointsOf(
        career.filter(({ verdict }) => verdict?.by === 'duels'),
        seed,
      ),
      buchholz: sumOf(career.map(strength)),
      berger: sumOf(career.map((series) => scoreIn(series, seed) * strength(series))),
      margin: sumOf(career.map(lead)),
    }
  })

  type Row = (typeof rows)[number]
  const kept = ({ seed }: Row) => Number(!removed.has(seed))
  const { format, attendance } = draw
  // What counts, in turn, with more of each the better.
  const meritsOf = (row: Row) =>
    format === 'knockout'
      ? [kept(row), row.points]
      : [
          kept(row),
          Number(canWin(draw, row)),
          row.points,
          ...(attendance ? [Number(!attendance.gone.includes(row.seed)), row.fought] : []),
          ...(format === 'swiss' ? [row.buchholz] : []),
          row.berger,
          row.margin,
        ]
  const merits = rows.map(meritsOf)
  const compare = (one: Row, other: Row) =>
    merits[other.seed]
      ?.map((merit, index) => merit - (merits[one.seed]?.[index] ?? 0))
      .find(Boolean) ?? 0
  // The sort is stable, so the better seed comes first where all else is level.
  rows.sort(compare)
  return rows.map((row, index) => ({
    place: 1 + (format === 'knockout' ? rows.findIndex((other) => !compare(row, other)) : index),
    ...row,
  }))
}

/** Who won a finished tournament. Nobody did if its final lapsed, or if its leader cannot win. */
export function championOf(draw: Draw, removed: ReadonlySet<number>): number | null {
  const [leader] = standingsOf(draw, removed)
  if (!leader || removed.has(leader.seed) || !canWin(draw, leader)) return null
  return draw.format !== 'knockout' || leader.points === draw.roundCount ? leader.seed : null
}
