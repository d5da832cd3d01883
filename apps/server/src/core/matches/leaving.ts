import type { CalledOff, Judgement, Match } from '@wandplay/rules/match'
import { callOff, judgeResignation } from '@wandplay/rules/match'
import type { Prisma } from '../../generated/prisma/client.ts'
import type { LiveMatches, MatchesAnd } from './live-matches.ts'

/** Resigns for a player, unless the match has ended meanwhile, or gone on without them. */
export const resignQuietly = (matches: LiveMatches, matchId: string, playerId: string) =>
  matches.end(matchId, (match) => {
    const judgement = judgeResignation(match, playerId)
    return 'refusal' in judgement ? { repeat: true } : judgement
  })

/** Ends every unfinished match of a player who is leaving for good, and every challenge to them. */
export async function resignEverything({ db, matches }: MatchesAnd<'db'>, playerId: string) {
  const seats = await db.seat.findMany({
    where: { playerId, shownAt: null, match: { status: { not: 'over' } } },
    select: { matchId: true },
  })
  await matches.forEach(
    seats.map(({ matchId }) => matchId),
    (id) => resignQuietly(matches, id, playerId),
  )
  await callOffChallenges({ db, matches }, { invitedId: playerId })
}

/** Calls a challenge off, unless its seats have filled meanwhile. */
export const unlessTaken =
  (cause: CalledOff['cause']) =>
  ({ turn, result }: Match): Judgement =>
    turn || result ? { repeat: true } : { input: callOff(cause) }

/** Calls off the open challenges that meet a condition. */
export async function callOffChallenges(
  { db, matches }: MatchesAnd<'db'>,
  which: Prisma.MatchWhereInput,
) {
  const open = await db.match.findMany({
    where: { ...which, status: 'open' },
    select: { id: true },
  })
  await matches.forEach(
    open.map(({ id }) => id),
    (id) => matches.end(id, unlessTaken('unavailable')),
  )
}
