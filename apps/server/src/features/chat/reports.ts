import type { Moderation, Player } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import type { Db, Tx } from '../../platform/database/database.ts'
import { pageOf } from '../../platform/database/paging.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import type { Actor } from '../admin/acts.ts'
import { REREAD } from './delivery.ts'
import { LINE, type LineNeeds, shown } from './lines.ts'
import { rulesIfAny } from './rooms.ts'
import { readSilences } from './silences.ts'

const PAGE_SIZE = 20
const NOTES_SHOWN = 5
const CONTEXT = { before: 5, after: 2 }

const OPEN = { dismissed: false }

const noSuchLine = () => new Refusal('chat.no_line', 'That line is gone.')

/** Keeps the line from being removed until the transaction ends. */
async function holdLine(tx: Tx, id: number) {
  const [line] = await tx.$queryRaw<{ room: string; authorId: string }[]>`
    SELECT room, "authorId" FROM "ChatLine" WHERE id = ${id} FOR UPDATE`
  if (!line) throw noSuchLine()
  return line
}

/** A repeat changes only the note, so it cannot reopen a report that was dismissed. */
export async function reportLine(
  parts: LineNeeds & Needs<'limits'>,
  { caller, address }: { caller: Player; address: string },
  lineId: number,
  note: string | undefined,
) {
  const { db, limits, time } = parts
  await limits.spend('reports', caller.id)
  await limits.spend('reportsFromAddress', address)
  const line = await db.chatLine.findUnique({ where: { id: lineId } })
  const rules = line && (await rulesIfAny(parts, line.room))
  // Ids are easy to guess, and a report opens a private room to the administrators.
  if (!line || !rules || rules.barsReading(caller)) throw noSuchLine()
  if (line.authorId === caller.id) throw invalid('You cannot report yourself.')
  const key = { lineId, reporterId: caller.id }
  await db.$transaction(async (tx) => {
    await holdLine(tx, lineId)
    await tx.lineReport.upsert({
      where: { lineId_reporterId: key },
      create: { ...key, note, at: new Date(time.now()) },
      update: { note },
    })
  })
}

async function contextOf(db: Db, rooms: string[], id: number) {
  const around = (side: 'lte' | 'gt', take: number) =>
    db.chatLine.findMany({
      where: { room: { in: rooms }, id: { [side]: id } },
      select: LINE,
      orderBy: { id: 'asc' },
      take,
    })
  const upTo = await around('lte', -(CONTEXT.before + 1))
  return [...upTo, ...(await around('gt', CONTEXT.after))].map(shown)
}

export async function readModeration(
  parts: LineNeeds,
  admin: Player,
  page: number,
): Promise<Moderation> {
  const { db } = parts
  const reports = {
    where: OPEN,
    select: { note: true, reporter: { select: PUBLIC_PLAYER } },
    orderBy: { at: 'asc' },
    take: NOTES_SHOWN,
  } as const
  const { rows, more } = await pageOf(page, PAGE_SIZE, (range) =>
    db.chatLine.findMany({
      ...range,
      where: { reports: { some: OPEN } },
      select: { ...LINE, room: true, reports },
      orderBy: { id: 'asc' },
    }),
  )
  const reported: Moderation['reported'] = []
  for (const { room, reports, ...line } of rows) {
    const rules = await rulesIfAny(parts, room)
    // An administrator's own gallery waits until they have finished, as it does for any duelist.
    if (rules && !rules.members && rules.barsReading(admin)) continue
    const context = await contextOf(db, rules?.rooms ?? [room], line.id)
    reported.push({ room, line: shown(line), context, reports })
  }
  return { reported, more, silenced: await readSilences(parts) }
}

/** The log does not keep the text, which would outlive the purge and its author's account. */
export function removeLine({ outbox }: Needs<'outbox'>, by: Actor, id: number) {
  return outbox.transaction(async (tx) => {
    const { room, authorId } = await holdLine(tx, id)
    await tx.chatLine.delete({ where: { id } })
    await tx.adminAct.create({ data: { ...by, act: 'erase', subjectId: authorId } })
    await outbox.add(tx, REREAD, { rooms: [room] })
  })
}

export function dismissLineReports(db: Db, by: Actor, lineId: number) {
  return db.$transaction(async (tx) => {
    const { authorId: subjectId } = await holdLine(tx, lineId)
    const where = { lineId, ...OPEN }
    const { count } = await tx.lineReport.updateMany({ where, data: { dismissed: true } })
    if (count > 0) await tx.adminAct.create({ data: { ...by, act: 'keep', subjectId } })
  })
}
