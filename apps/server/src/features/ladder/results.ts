import { MISSES_TO_FORFEIT } from '@wandplay/rules'
import { Prisma } from '../../generated/prisma/client.ts'

/**
 * A query for a player's results that count, as `opponent`, `verdict` and `at`: rated duels that
 * have not been voided, and tournament duels that both came to. Of unlisted tournaments it takes
 * only the one named, whose link the reader has.
 */
export const resultsOf = (playerId: string, discipline: string, tournament = '') => Prisma.sql`
  SELECT "opponentId" AS opponent, verdict::text, at FROM "RatingChange"
  WHERE "playerId" = ${playerId} AND discipline = ${discipline} AND "matchId" NOT IN (
    SELECT "matchId" FROM "RatingChange" WHERE "playerId" = ${playerId} AND voids
  )
  UNION ALL
  SELECT other."playerId",
    CASE WHEN m.winner IS NULL THEN 'draw' WHEN m.winner = own.side THEN 'win' ELSE 'defeat' END,
    m."endedAt"
  FROM "Seat" own
  JOIN "TournamentDuel" fixture USING ("matchId")
  JOIN "Match" m ON m.id = own."matchId"
  JOIN "Seat" other ON other."matchId" = m.id AND other.seat <> own.seat
  WHERE own."playerId" = ${playerId} AND m.discipline = ${discipline} AND m."endedBy" <> 'abort'
    AND (m.listed OR fixture."tournamentId" = ${tournament})
    AND CASE m."endedBy"
      WHEN 'forfeit' THEN m."roundsPlayed" > ${MISSES_TO_FORFEIT} AND m.winner IS NOT NULL
      WHEN 'deadline' THEN m."roundsPlayed" > 0
      ELSE true
    END
    AND NOT EXISTS (SELECT FROM "RatingChange" WHERE "matchId" = m.id)`

/** Columns that add such results up. */
export const TALLY = Prisma.sql`
  count(*) FILTER (WHERE verdict = 'win')::int AS wins,
  count(*) FILTER (WHERE verdict = 'defeat')::int AS defeats,
  count(*) FILTER (WHERE verdict = 'draw')::int AS draws`
