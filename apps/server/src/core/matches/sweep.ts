import { DAY_MS } from '../../platform/runtime/time.ts'
import type { MatchesAnd } from './live-matches.ts'

export const SWEEP_MS = 10 * 60_000
export const CHALLENGE_LIFE_MS = 7 * DAY_MS
/** For duels with no clock. The others end by forfeit. */
export const ABANDONED_MS = 30 * DAY_MS

/** Ends what has been abandoned, and deletes the challenges that nobody took. */
export async function sweepMatches(services: MatchesAnd<'db' | 'time'>) {
  const { db, time } = services
  const ago = (ms: number) => new Date(time.now() - ms)
  await callOff(services, 'open', ago(CHALLENGE_LIFE_MS))
  await callOff(services, 'playing', ago(ABANDONED_MS))

  // A challenge is called off through its log first, so none is deleted while someone sits down.
  await db.match.deleteMany({
    where: { status: 'over', startedAt: null, endedAt: { lt: ago(DAY_MS) } },
  })
}

async function callOff({ db, matches }: MatchesAnd<'db'>, status: 'open' | 'playing', since: Date) {
  const idle = await db.match.findMany({
    where: {
      status,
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
    matches.end(id, ({ position, result }) =>
      position > (lengths.get(id) ?? 0) || result
        ? { repeat: true }
        : { input: { type: 'abort', blame: [] } },
    ),
  )
}
