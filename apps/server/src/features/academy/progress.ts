import { ACADEMY, type AcademyOpponent } from '@wandplay/bots'
import type { AcademyOpponent as ShownOpponent } from '@wandplay/protocol'
import { FLAGSHIP } from '@wandplay/rules'
import { playerOf } from '../../core/matches/built-ins.ts'
import type { Tx } from '../../platform/database/database.ts'

/** One player's duels with one opponent. */
interface Tally {
  opponent: string
  beaten: boolean
  defeats: number
  match: string | null
}

export const playerFor = (opponent: AcademyOpponent) =>
  playerOf({ ...opponent, discipline: FLAGSHIP.id })

export const opponentPlaying = (player: string | null | undefined) =>
  ACADEMY.find((opponent) => playerFor(opponent).id === player)

/** Progress is read from the duels themselves, so it goes wherever their seats go. */
const talliesOf = (db: Tx, playerId: string) => db.$queryRaw<Tally[]>`
  SELECT foe."playerId" AS opponent,
    count(*) FILTER (WHERE m.winner = 0) > 0 AS beaten,
    count(*) FILTER (WHERE m."endedBy" <> 'abort' AND m.winner IS DISTINCT FROM 0)::int AS defeats,
    min(m.id) FILTER (WHERE m.status = 'playing') AS match
  FROM "Seat" own
  JOIN "Match" m ON m.id = own."matchId" AND m.origin = 'academy'
  JOIN "Seat" foe ON foe."matchId" = m.id AND foe.seat = 1
  WHERE own."playerId" = ${playerId}
  GROUP BY foe."playerId"`

/** The third defeat gives the whole habit away, so that nobody is stuck. */
function hintAfter(defeats: number, { hints, tell, counter }: AcademyOpponent) {
  return defeats === 0 ? null : (hints[defeats - 1] ?? `${tell} ${counter}`)
}

/** Every opponent, with as much as this player has earned the right to be told. */
export async function opponentsFor(db: Tx, playerId?: string): Promise<ShownOpponent[]> {
  const tallies = playerId ? await talliesOf(db, playerId) : []
  const tallyOf = (opponent: AcademyOpponent) =>
    tallies.find((tally) => tally.opponent === playerFor(opponent).id)
  const next = ACADEMY.find((opponent) => !tallyOf(opponent)?.beaten)
  return ACADEMY.map((opponent) => {
    const { id, line, brief, pupil, sheet, tell, counter } = opponent
    const { beaten = false, defeats = 0, match = null } = tallyOf(opponent) ?? {}
    return {
      id,
      player: playerFor(opponent),
      line,
      brief,
      pupil,
      rank: sheet.rank,
      status: beaten ? 'beaten' : opponent === next ? 'open' : 'locked',
      defeats,
      match,
      hint: beaten ? null : hintAfter(defeats, opponent),
      habit: beaten ? { tell, counter } : null,
    }
  })
}
