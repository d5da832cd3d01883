import { callOff, type Input, type Match } from '@wandplay/rules/match'
import type { Prisma } from '../../generated/prisma/client.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import type { Audience } from './audience.ts'
import type { MatchesAnd } from './live-matches.ts'
import type { OriginOf } from './origin.ts'

export const SWEEP_MS = 10 * 60_000
/** For an open seat, and then again for a clock that waits for its players. */
export const CHALLENGE_LIFE_MS = 7 * DAY_MS
/** For duels with no clock. The others end by forfeit. */
export const ABANDONED_MS = 30 * DAY_MS

type Parts = MatchesAnd<'db' | 'time'> & { audience: Audience; originOf: OriginOf }

/** Ends what has been abandoned, and deletes the challenges that nobody took. */
export async function sweepMatches(services: Parts) {
  const { db, time, audience } = services
  const ago = (ms: number) => new Date(time.now() - ms)
  await endIdle(services, { status: 'open' }, ago(CHALLENGE_LIFE_MS), () => callOff('unanswered'))
  await endIdle(services, { status: 'playing', waits: true }, ago(CHALLENGE_LIFE_MS), (match) =>
    callOff('absent', audience.absentFrom(match)),
  )
  await endIdle(services, { status: 'playing' }, ago(ABANDONED_MS), () => callOff('abandoned'))

  // A challenge is called off through its log first, so none is deleted while someone sits down.
  await db.match.deleteMany({
    where: {
      status: 'over',
      startedAt: null,
      endedAt: { lt: ago(DAY_MS) },
      // Its host may be away for weeks, and should still learn what became of it.
      notices: { none: { read: false } },
    },
  })
}

async function endIdle(
  { db, matches, originOf }: Parts,
  which: Prisma.MatchWhereInput,
  since: Date,
  ending: (match: Match) => Input,
) {
  const idle = await db.match.findMany({
    where: {
      ...which,
      createdAt: { lt: since },
      entries: { none: { at: { gte: since } } },
      // A slow clock that ran out in a long absence is given time back instead.
      NOT: { slowTurn: { is: { deadline: { not: null } } } },
    },
    select: { id: true, _count: { select: { entries: true } } },
    take: 1000,
  })
  const lengths = new Map(idle.map(({ id, _count }) => [id, _count.entries]))
  await matches.forEach([...lengths.keys()], (id) =>
    matches.end(id, (match, { origin }) =>
      match.position > (lengths.get(id) ?? 0) || match.result || originOf(origin).endsItsOwn
        ? { repeat: true }
        : { input: ending(match) },
    ),
  )
}
