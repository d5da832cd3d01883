import type { Draw } from '@wandplay/rules/tournament'
import type { Db } from '../../platform/database/database.ts'
import { fromJson } from '../../platform/database/json.ts'

/** Each way from a duel. Two programs may go on with rematches for ever. */
const REMATCHES_JOINED = 50

/** The duels that share their talk, in the order played. */
interface Run {
  duels: string[]
  /** Whether it is a series that has more to play, even if no duel of it is on just now. */
  undecided: boolean
}

async function seriesOf(db: Db, matchId: string): Promise<Run | undefined> {
  const tournament = await db.tournament.findFirst({
    where: { duels: { some: { matchId } } },
    select: { status: true, draw: true },
  })
  const series = fromJson<Draw | null>(tournament?.draw ?? null)
    ?.rounds.flat()
    .find(({ duels }) => duels.some(({ match }) => match === matchId))
  return (
    series && {
      duels: series.duels.map(({ match }) => match),
      undecided: tournament?.status === 'running' && !series.verdict,
    }
  )
}

async function rematchesOf(db: Db, id: string): Promise<Run> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    WITH RECURSIVE later AS (
      SELECT id, "rematchId", 0 AS step FROM "Match" WHERE id = ${id}
      UNION ALL
      SELECT m.id, m."rematchId", step + 1 FROM later JOIN "Match" m ON m.id = later."rematchId"
      WHERE step < ${REMATCHES_JOINED}
    ), earlier AS (
      SELECT id, 0 AS step FROM "Match" WHERE id = ${id}
      UNION ALL
      SELECT m.id, step - 1 FROM earlier JOIN "Match" m ON m."rematchId" = earlier.id
      WHERE -step < ${REMATCHES_JOINED}
    )
    SELECT id, step FROM later UNION SELECT id, step FROM earlier ORDER BY step`
  return { duels: rows.map((row) => row.id), undecided: false }
}

/** A duel's series in a tournament, or else the duel with the rematches before and after it. */
export const runOf = async (db: Db, id: string) => (await seriesOf(db, id)) ?? rematchesOf(db, id)
