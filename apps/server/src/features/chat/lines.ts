import type { ChatLine, ChatPage, ChatRights, Payload, Player, Room } from '@wandplay/protocol'
import { CHAT_PAGE_SIZE } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import { pageOf } from '../../platform/database/paging.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { partsOf, type RoomNeeds, type RoomRules, rulesOf } from './rooms.ts'
import { silenceOf } from './silences.ts'

export const LINE_LIFE_MS = 30 * DAY_MS

export type LineNeeds = RoomNeeds & Needs<'settings' | 'time'>

/** What a reader may see of a line. */
export const LINE = { id: true, text: true, at: true, author: { select: PUBLIC_PLAYER } } as const

export function shown({ id, author, text, at }: Omit<ChatLine, 'at'> & { at: Date }): ChatLine {
  return { id, author, text, at: at.toISOString() }
}

export const readingBar = ({ settings }: LineNeeds, rules: RoomRules, player: Player | null) =>
  settings.WANDPLAY_CHAT
    ? rules.barsReading(player)
    : new Refusal('chat.off', 'Chat is turned off on this server.')

const writingBar = async (parts: LineNeeds, rules: RoomRules, player: Player | null) =>
  readingBar(parts, rules, player) ??
  rules.barsWriting(player) ??
  (player && (await silenceOf(parts, player.id)))

export async function readRights(
  parts: LineNeeds,
  room: Room,
  player: Player | null,
): Promise<ChatRights> {
  const rules = await rulesOf(parts, room)
  const cannotRead = readingBar(parts, rules, player)?.problem ?? null
  return {
    thread: (!cannotRead && rules.rooms[0]) || room,
    cannotRead,
    cannotWrite: (await writingBar(parts, rules, player))?.problem ?? null,
  }
}

export async function readLines(
  parts: LineNeeds,
  room: Room,
  reader: Player | null,
  { page, before }: { page: number; before?: number | undefined },
): Promise<ChatPage> {
  const rules = await rulesOf(parts, room)
  const bar = readingBar(parts, rules, reader)
  if (bar) throw bar
  const where = {
    room: { in: rules.rooms },
    id: { lt: before },
    ...(reader && { author: { blockedBy: { none: { blockerId: reader.id } } } }),
  }
  const { rows, more } = await pageOf(page, CHAT_PAGE_SIZE, (range) =>
    parts.db.chatLine.findMany({ ...range, where, select: LINE, orderBy: { id: 'desc' } }),
  )
  return { lines: rows.reverse().map(shown), more }
}

/** Gives the new line's id, or nothing if its `key` shows that it is stored already. */
export async function storeLine(
  parts: LineNeeds & Needs<'limits'>,
  author: Player,
  { room, text, key }: Payload<'say'>,
) {
  const { db, limits, time } = parts
  await limits.spend('lines', author.id)
  await limits.spend('linesAnHour', author.id)
  const rules = await rulesOf(parts, room)
  const bar = await writingBar(parts, rules, author)
  if (bar) throw bar
  const now = time.now()
  const purgeAt = partsOf(room).kind === 'table' ? null : new Date(now + LINE_LIFE_MS)
  const [line] = await db.chatLine.createManyAndReturn({
    data: { room, authorId: author.id, text, key, at: new Date(now), purgeAt },
    skipDuplicates: true,
  })
  return line && { id: line.id, rooms: rules.rooms }
}

/** A room with a report that nobody has looked at is kept whole, as the report's context. */
export async function purgeLines({ db, time }: Needs<'db' | 'time'>) {
  const now = new Date(time.now())
  await db.$executeRaw`
    DELETE FROM "ChatLine" WHERE "purgeAt" <= ${now} AND room NOT IN (
      SELECT room FROM "LineReport" JOIN "ChatLine" ON id = "lineId" WHERE NOT dismissed
    )`
  // Any that was being stored as its author's account was deleted.
  await db.chatLine.deleteMany({ where: { author: { kind: 'deleted', heirId: null } } })
  await db.silence.deleteMany({ where: { until: { lte: now } } })
}
