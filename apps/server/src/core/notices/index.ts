import type { Routes } from '../../platform/http/routes.ts'
import type { Platform } from '../../platform/platform.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import type { PlayerData } from '../players/players.ts'
import { markRead, readInbox } from './inbox.ts'

export const NOTICE_LIFE_MS = 60 * DAY_MS
const PURGE_MS = 10 * 60_000

/** A player's inbox. */
export function noticesFeature({
  db,
  news,
  time,
  chores,
}: Pick<Platform, 'db' | 'news' | 'time' | 'chores'>) {
  chores.every(PURGE_MS, 'purge old notices', () => {
    const at = { lt: new Date(time.now() - NOTICE_LIFE_MS) }
    // A ban's reason is kept for whenever its player comes back.
    return db.notice.deleteMany({ where: { at, subject: { not: 'banned' } } })
  })

  const routes: Routes = {
    'GET /api/notices': ({ caller, query }) => readInbox(db, caller.id, query.page),
    async 'POST /api/notices/:id/read'({ caller, params, body }) {
      if (await markRead(db, caller.id, params.id, body.older))
        news.tell([caller.id], 'notices', {})
    },
  }
  const players: PlayerData = {
    keys: ['Notice.playerId'],
    include: { notices: { select: { content: true, at: true, read: true } } },
    delete: (tx, playerId) => tx.notice.deleteMany({ where: { playerId } }),
    async merge(tx, guestId, accountId) {
      await tx.$executeRaw`
      UPDATE "Notice" SET "playerId" = ${accountId} WHERE "playerId" = ${guestId}
        AND subject <> 'renamed'
        AND subject NOT IN (SELECT subject FROM "Notice" WHERE "playerId" = ${accountId})`
      await tx.notice.deleteMany({ where: { playerId: guestId } })
    },
  }
  return { routes, players }
}
