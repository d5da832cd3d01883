import { openDraw } from '@wandplay/rules/tournament'
import type { Needs } from '../../core/core.ts'
import type { Tx } from '../../platform/database/database.ts'
import { asJson } from '../../platform/database/json.ts'
import { NEW_GLICKO } from '../ladder/glicko.ts'
import type { StoredTournament } from './stored.ts'

/** Seeds the entrants by rating, and those who are level in the order that they signed up. */
export async function start(tx: Tx, { time }: Needs<'time'>, tournament: StoredTournament) {
  const { id, discipline, entrants, rounds } = tournament
  const ratings = await tx.rating.findMany({
    where: { discipline, playerId: { in: entrants.map(({ playerId }) => playerId) } },
  })
  const points = new Map(ratings.map(({ playerId, rating }) => [playerId, Math.round(rating)]))
  const strength = (playerId: string) => points.get(playerId) ?? NEW_GLICKO.rating
  const seeded = entrants.toSorted(
    (one, other) => strength(other.playerId) - strength(one.playerId),
  )
  const rows = seeded.map(({ id, playerId }, seed) => ({ id, seed, rating: points.get(playerId) }))
  await tx.$executeRaw`
    UPDATE "Entrant" SET (seed, rating) = (given.seed, given.rating)
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS given (id int, seed int, rating int)
    WHERE "tournamentId" = ${id} AND "Entrant".id = given.id`
  const draw = asJson(openDraw(tournament, entrants.length))
  await tx.tournament.updateMany({
    where: { id },
    data: { status: 'running', rounds, draw, startsAt: new Date(time.now()) },
  })
}
