import { type Inbox, type InboxLine, type Notice, resultSchema } from '@wandplay/protocol'
import type { Prisma } from '../../generated/prisma/client.ts'
import type { Db } from '../../platform/database/database.ts'
import { fromJson } from '../../platform/database/json.ts'
import { pageOf } from '../../platform/database/paging.ts'
import { PUBLIC_PLAYER } from '../players/sessions.ts'

export const INBOX_PAGE_SIZE = 30

const DUEL = {
  discipline: true,
  clock: true,
  winner: true,
  endedBy: true,
  seats: { select: { side: true, player: { select: PUBLIC_PLAYER } }, orderBy: { seat: 'asc' } },
} satisfies Prisma.MatchSelect

function duelFor(playerId: string, match: Prisma.MatchGetPayload<{ select: typeof DUEL }>) {
  const { discipline, clock, winner, endedBy, seats } = match
  const side = seats.find(({ player }) => player?.id === playerId)?.side ?? null
  const rivals = seats.flatMap((seat) => (seat.side !== side && seat.player) || [])
  return {
    discipline,
    clock,
    side,
    // A game master may hold several seats.
    rivals: [...new Map(rivals.map((rival) => [rival.id, rival])).values()],
    result: endedBy ? resultSchema.parse({ winner, by: endedBy }) : null,
  }
}

/** Notices, the newest first, with the names that their players and tournaments have now. */
export async function readLines(
  db: Db,
  which: Pick<Prisma.NoticeFindManyArgs, 'where' | 'skip' | 'take'>,
): Promise<(InboxLine & { playerId: string })[]> {
  const rows = await db.notice.findMany({
    ...which,
    include: { match: { select: DUEL } },
    orderBy: { id: 'desc' },
  })
  const lines = rows.map(({ id, playerId, content, at, read, match }) => ({
    ...fromJson<Notice & Pick<InboxLine, 'tournament'>>(content),
    id: String(id),
    playerId,
    read,
    at: at.toISOString(),
    duel: match ? duelFor(playerId, match) : undefined,
  }))
  const ids = lines.flatMap(({ tournament }) => tournament ?? [])
  const select = { id: true, name: true, winner: { select: PUBLIC_PLAYER } }
  const held = ids.length
    ? await db.tournament.findMany({ where: { id: { in: ids } }, select })
    : []
  return lines.map((line) => {
    const tournament = held.find(({ id }) => id === line.tournament)
    if (!tournament) return line
    return { ...line, venue: tournament.name, champion: tournament.winner ?? undefined }
  })
}

export async function readInbox(db: Db, playerId: string, page: number): Promise<Inbox> {
  const { rows, more } = await pageOf(page, INBOX_PAGE_SIZE, (range) =>
    readLines(db, { ...range, where: { playerId } }),
  )
  return {
    notices: rows,
    more,
    unread: await db.notice.count({ where: { playerId, read: false } }),
  }
}

/** Says whether any was unread. One that is locked is being replaced, and a move may be behind that. */
export const markRead = async (db: Db, playerId: string, id: string, older: boolean) =>
  (await db.$executeRaw`
    UPDATE "Notice" SET read = true WHERE ("playerId", subject) IN (
      SELECT "playerId", subject FROM "Notice"
      WHERE "playerId" = ${playerId} AND NOT read
        AND (id = ${id}::bigint OR (${older} AND id < ${id}::bigint))
      FOR UPDATE SKIP LOCKED
    )`) > 0

/** A banned player cannot open their inbox, so they are given this when they try to sign in. */
export async function reasonForBan(db: Db, playerId: string) {
  const row = await db.notice.findFirst({ where: { playerId, subject: 'banned' } })
  return row ? fromJson<Extract<Notice, { kind: 'banned' }>>(row.content).reason : undefined
}
