import type { Needs } from '../../core/core.ts'

/** A player hears of one duel at most this often, however the other comes and goes. */
export const SUMMONS_MS = 10 * 60_000
/** One who has only just sat down is on their way to the page. */
const ARRIVING_MS = 10_000

export async function summon(
  { db, outbox, notices, time }: Needs<'db' | 'outbox' | 'notices' | 'time'>,
  match: string,
  playerId: string,
) {
  const lately = new Date(time.now() - SUMMONS_MS)
  const due = {
    id: match,
    status: 'playing',
    startedAt: { lte: new Date(time.now() - ARRIVING_MS) },
    notices: { none: { playerId, at: { gt: lately } } },
  } as const
  if (!(await db.match.count({ where: due }))) return
  await outbox.transaction(async (tx) => {
    // The same notice twice running would be passed over.
    const own = { playerId, subject: match, at: { lte: lately } }
    await tx.notice.deleteMany({ where: own })
    await notices.send(tx, [playerId], { kind: 'awaited', match })
  })
}
