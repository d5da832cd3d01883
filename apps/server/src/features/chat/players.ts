import type { Needs } from '../../core/core.ts'
import type { PlayerData } from '../../core/players/players.ts'
import type { Db, Tx } from '../../platform/database/database.ts'
import { REREAD } from './delivery.ts'
import { handOverSilence } from './silences.ts'

const EXPORTED_AT_ONCE = 500
/** Any page that is open on a player's lines most likely shows one of their latest. */
const LATEST_LINES = 50

async function* linesOf(db: Db, authorId: string) {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const lines: { id: number }[] = await db.chatLine.findMany({
      where: { authorId, id: { gt: after } },
      select: { id: true, room: true, text: true, at: true },
      orderBy: { id: 'asc' },
      take: EXPORTED_AT_ONCE,
    })
    for (const line of lines) yield JSON.stringify(line)
    after = lines.at(-1)?.id
  }
}

async function latestRooms(db: Tx, authorId: string) {
  const lines = await db.chatLine.findMany({
    where: { authorId },
    select: { room: true },
    orderBy: { id: 'desc' },
    take: LATEST_LINES,
  })
  return [...new Set(lines.map(({ room }) => room))]
}

export const chatPlayers = ({ db, outbox }: Needs<'db' | 'outbox'>): PlayerData => ({
  keys: ['ChatLine.authorId', 'LineReport.reporterId', 'Silence.playerId'],
  include: {
    lineReports: { select: { at: true, lineId: true, note: true } },
    silence: { select: { until: true, reason: true } },
  },
  export: async (playerId) => ({ chat: linesOf(db, playerId) }),

  async delete(tx, playerId) {
    await outbox.add(tx, REREAD, { rooms: await latestRooms(tx, playerId) })
    await tx.chatLine.deleteMany({ where: { authorId: playerId } })
    await tx.lineReport.deleteMany({ where: { reporterId: playerId } })
    await tx.silence.deleteMany({ where: { playerId } })
  },

  async merge(tx, guestId, accountId) {
    // The two may have used the same keys.
    const data = { authorId: accountId, key: null }
    await tx.chatLine.updateMany({ where: { authorId: guestId }, data })
    await tx.lineReport.updateMany({
      where: { reporterId: guestId, line: { reports: { none: { reporterId: accountId } } } },
      data: { reporterId: accountId },
    })
    await tx.lineReport.deleteMany({ where: { reporterId: guestId } })
    await handOverSilence(tx, guestId, accountId)
  },

  async changed(playerId) {
    const rooms = await latestRooms(db, playerId)
    if (rooms.length > 0) await outbox.transaction((tx) => outbox.add(tx, REREAD, { rooms }))
  },

  idleGuest: { lines: { none: {} }, lineReports: { none: { dismissed: false } } },
})
