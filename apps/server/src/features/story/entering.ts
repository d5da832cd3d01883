import type { Notice, Player } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { asJson } from '../../platform/database/json.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { silenceOf } from '../chat/silences.ts'
import { LockedTable, type TableNeeds } from '../tables/locked-table.ts'
import { shown } from './shown.ts'
import { type Content, WHOLE } from './stored.ts'
import { readableBy, type Viewer } from './viewer.ts'

export type StoryNeeds = TableNeeds & Needs<'db' | 'limits'>

export interface Call {
  caller: Player
  params: { id: string }
}

/** An entry as an act leaves it. */
export interface Draft {
  content: Content
  secret: boolean
  readerId: string | null
  /** Set while it waits for the game master. */
  characterId?: string | null
  at?: Date
}

const noSuchEntry = () => new Refusal('story.no_entry', 'That entry is gone from the story.')

function viewerOf(locked: LockedTable): Viewer {
  const { table, caller, isReferee } = locked
  if (!isReferee && !locked.isMember(caller.id)) {
    throw new Refusal('story.not_member', 'Join the table first.')
  }
  return { tableId: table.id, id: caller.id, role: isReferee ? 'referee' : 'player' }
}

/** A silence holds here as in any room. */
export async function assertMayWrite(parts: StoryNeeds, { caller }: Call) {
  const silence = await silenceOf(parts, caller.id)
  if (silence) throw silence
}

/** Does one act under the table's lock, for someone who is at it. */
export async function atTable<Outcome>(
  parts: StoryNeeds,
  { caller, params }: Call,
  act: (locked: LockedTable, viewer: Viewer) => Promise<Outcome>,
) {
  await parts.limits.spend('entries', caller.id)
  await parts.limits.spend('entriesAnHour', caller.id)
  let outcome!: Outcome
  await LockedTable.hold(parts, caller, params.id, async (locked) => {
    outcome = await act(locked, viewerOf(locked))
  })
  return outcome
}

/** One that the viewer may not read is not there at all. */
export async function entryAt({ tx }: LockedTable, viewer: Viewer, id: number) {
  const row = await tx.tableNote.findFirst({ where: { id, ...readableBy(viewer) } })
  if (!row) throw noSuchEntry()
  return row
}

export type Held = Awaited<ReturnType<typeof entryAt>>

/** Acts on the story, and answers with the entry whose id the act gives. */
async function showing(
  parts: StoryNeeds,
  call: Call,
  act: (locked: LockedTable, viewer: Viewer) => Promise<{ id: number }>,
) {
  const { id, viewer } = await atTable(parts, call, async (locked, viewer) => ({
    id: (await act(locked, viewer)).id,
    viewer,
  }))
  const where = { id, ...readableBy(viewer) }
  const row = await parts.db.tableNote.findFirst({ where, include: WHOLE })
  if (!row) throw noSuchEntry()
  return shown(row, viewer)
}

/** Adds an entry, unless its `key` shows that it is there already. */
export const addEntry = (
  parts: StoryNeeds,
  call: Call & { body: { key?: string | undefined } },
  write: (locked: LockedTable) => Draft | Promise<Draft>,
) =>
  showing(parts, call, async (locked) => {
    const { tx, table, caller } = locked
    const { key } = call.body
    const own = { tableId: table.id, authorId: caller.id, key }
    const sent = key && (await tx.tableNote.findFirst({ where: own }))
    if (sent) return sent
    const { content, ...draft } = await write(locked)
    const at = new Date(parts.time.now())
    return tx.tableNote.create({ data: { ...own, ...draft, content: asJson(content), at } })
  })

export const changeEntry = (
  parts: StoryNeeds,
  call: Call & { params: { entry: number } },
  change: (locked: LockedTable, row: Held) => Promise<Partial<Draft> & { content: Content }>,
) =>
  showing(parts, call, async (locked, viewer) => {
    const row = await entryAt(locked, viewer, call.params.entry)
    const { content, ...draft } = await change(locked, row)
    const data = { ...draft, content: asJson(content) }
    return locked.tx.tableNote.update({ where: { id: row.id }, data })
  })

/** Tells those of these players who are still at the table, but not the one who acted. */
export function alert(
  locked: LockedTable,
  players: readonly string[],
  kind: Extract<Notice, { story: string }>['kind'],
) {
  const { tx, table, caller, services } = locked
  const told = players.filter(
    (id) => id !== caller.id && (id === table.refereeId || locked.isMember(id)),
  )
  return services.notices.send(tx, told, { kind, story: table.id, venue: table.name })
}
