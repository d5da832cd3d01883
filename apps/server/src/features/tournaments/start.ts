import { openDraw } from '@wandplay/rules/tournament'
import type { Needs } from '../../core/core.ts'
import type { Tx } from '../../platform/database/database.ts'
import { NEW_GLICKO } from '../ladder/glicko.ts'
import { type StoredTournament, save } from './stored.ts'

/** The rounded ratings of those who have one in the tournament's discipline. */
export async function ratingsOf(tx: Tx, { discipline }: StoredTournament, players: string[]) {
  const ratings = await tx.rating.findMany({ where: { discipline, playerId: { in: players } } })
  return new Map(ratings.map(({ playerId, rating }) => [playerId, Math.round(rating)]))
}

/** Seeds the entrants by rating, and those who are level in the order that they signed up. */
export async function start(tx: Tx, { time }: Needs<'time'>, tournament: StoredTournament) {
  const { id, entrants, rounds } = tournament
  const points = await ratingsOf(
    tx,
    tournament,
    entrants.map(({ playerId }) => playerId),
  )
  const strength = (playerId: string) => points.get(playerId) ?? NEW_GLICKO.rating
  const seeded = entrants.toSorted(
    (one, other) => strength(other.playerId) - strength(one.playerId),
  )
  const rows = seeded.map(({ id, playerId }, seed) => ({ id, seed, rating: points.get(playerId) }))
  await tx.$executeRaw`
    UPDATE "Entrant" SET (seed, rating) = (given.seed, given.rating)
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS given (id int, seed int, rating int)
    WHERE "tournamentId" = ${id} AND "Entrant".id = given.id`
  const draw = openDraw(tournament, entrants.length)
  const now = new Date(time.now())
  await save(tx, tournament, { status: 'running', rounds, draw, startsAt: now, keptAt: now })
}
