import type { Judgement } from '@wandplay/rules/match'
import type { SlowTurn } from '../../generated/prisma/client.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import type { LiveMatch } from './live-match.ts'
import type { MatchesAnd } from './live-matches.ts'

export const SLOW_CLOCKS_MS = 5000
/** How often a server notes that it is keeping them. */
const NOTE_MS = 20_000
/** With no note for this long, every node was off, asleep or unable to write. */
export const ABSENT_MS = 60_000
/** The least that a slow round has left after any absence. */
export const GRACE_MS = 60 * 60_000

interface Absence {
  from: number
  until: number
}

/** After an absence a round has what it had before, up to a day. A gain below the grace is let go. */
function deadlineAfter({ from, until }: Absence, deadline: number, resumedAt: Date | null) {
  const givenByAnotherNode = Number(resumedAt) > from + ABSENT_MS
  const fair = until + Math.min(deadline - from, DAY_MS)
  return !givenByAnotherNode && fair - deadline >= GRACE_MS ? fair : deadline
}

/** Calls time in slow duels, and gives back what the server's absence took. Any node may. */
export async function keepSlowClocks({
  db,
  matches,
  cluster,
  time,
}: MatchesAnd<'db' | 'cluster' | 'time'>) {
  const now = time.now()
  const keptAt = Number((await db.slowClockNote.findUnique({ where: { id: 1 } }))?.keptAt ?? 0)
  const absence = now - keptAt > ABSENT_MS ? { from: keptAt, until: now } : null

  /** What is owed to a turn: a later deadline, the calling of time, or nothing. */
  function owed({ deadline: stored, resumedAt }: SlowTurn) {
    const deadline = Number(stored)
    const until = Math.max(
      absence ? deadlineAfter(absence, deadline, resumedAt) : deadline,
      Math.max(matches.absentUntil, absence?.until ?? 0) + GRACE_MS,
    )
    if (until > deadline) return { type: 'resume', until } as const
    return deadline <= now && cluster.wasWholeAt(deadline) ? 'time' : null
  }

  function judge(live: LiveMatch, turn: SlowTurn): Judgement {
    const input = live.match.turn?.deadline === Number(turn.deadline) && owed(turn)
    if (!input) return { repeat: true }
    return { input: input === 'time' ? live.judgeDeadline() : input }
  }

  const horizon = Math.max(absence ? now + DAY_MS : now, matches.absentUntil + GRACE_MS)
  const near = await db.slowTurn.findMany({ where: { deadline: { lte: new Date(horizon) } } })
  const due = new Map(near.filter(owed).map((turn) => [turn.matchId, turn]))
  await matches.forEach([...due.keys()], (id) =>
    matches.use(id, async (live) => {
      await live.sync()
      await live.submit(() => judge(live, due.get(id) as SlowTurn))
    }),
  )

  // Last, so that an absence stays on record until it is made good. A server with no slow duel rests.
  if (now - keptAt < NOTE_MS) return
  await db.$executeRaw`
    INSERT INTO "Vigil" (id, "keptAt") SELECT 1, ${new Date(now)} WHERE EXISTS (SELECT FROM "SlowTurn")
    ON CONFLICT (id) DO UPDATE SET "keptAt" = excluded."keptAt"`
}
