import type { Room } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { blockersOf } from '../../core/players/blocks.ts'
import type { JobKind } from '../../platform/database/outbox.ts'
import { type ClientSocket, playerRoom, socketsIn } from '../../platform/sockets/socket-server.ts'
import { FairQueue } from '../../platform/workers/fair-queue.ts'
import { LINE, type LineNeeds, readingBar, shown } from './lines.ts'
import { partsOf, type RoomRules, rulesIfAny } from './rooms.ts'

type Parts = LineNeeds &
  Needs<'io' | 'news' | 'audience' | 'cluster' | 'holdings' | 'callerOf' | 'outbox' | 'log'>

/** Has the pages that show these rooms read them again. */
export const REREAD: JobKind<{ rooms: string[] }> = 'have rooms read again'

const AT_A_DUEL = /^chat:(duel|gallery):[\w-]+$/

function watchersOf({ io, news, audience }: Parts, room: Room, { members = [] }: RoomRules) {
  const { kind, id } = partsOf(room)
  if (kind === 'tournament') return news.subscribers(`tournament:${id}`)
  // Members hear of their table without asking.
  if (kind === 'table') return members.flatMap((member) => socketsIn(io, playerRoom(member)))
  return audience.socketsAt(id)
}

/** Each socket on this node that follows the talk, with the one name by which it knows the room. */
function listenersTo(parts: Parts, room: Room, rules: RoomRules) {
  const listeners = new Map<ClientSocket, Room>()
  const names = [...rules.rooms, room]
  for (const name of names)
    for (const socket of watchersOf(parts, name, rules)) listeners.set(socket, name)
  for (const name of names)
    for (const socket of parts.news.subscribers(`chat:${name}`)) listeners.set(socket, name)
  return listeners
}

/**
 * Who may read a line is asked after it is stored, for each socket, so a
 * seat, a block or a sign-out that came first always counts, on whichever node it was.
 */
async function deliverHere(parts: Parts, id: number) {
  const { db, io, callerOf } = parts
  const row = await db.chatLine.findUnique({ where: { id }, select: { ...LINE, room: true } })
  const rules = row && (await rulesIfAny(parts, row.room))
  if (!row || !rules) return
  const listeners = [...listenersTo(parts, row.room as Room, rules)]
  if (listeners.length === 0) return
  const [blockers, readers] = await Promise.all([
    blockersOf(db, row.author.id),
    Promise.all(listeners.map(([{ data }]) => data.player && callerOf(data.player.session))),
  ])
  const admitted = listeners.filter((_, index) => {
    const reader = readers[index] ?? null
    return !readingBar(parts, rules, reader) && !(reader && blockers.includes(reader.id))
  })
  // Together, so that a crowd shares one encoding.
  for (const room of new Set(admitted.map(([, name]) => name))) {
    const sockets = admitted.flatMap(([socket, name]) => (name === room ? socket.id : []))
    io.local.to(sockets).emit('said', { room, line: shown(row) })
  }
}

/** Gives the way to tell a stored line to its readers. Only its id goes to the other nodes. */
export function lineDelivery(parts: Parts) {
  const { outbox, cluster, holdings, news, log } = parts
  outbox.handle(REREAD, async ({ rooms }) => {
    for (const room of rooms) {
      for (const name of (await rulesIfAny(parts, room))?.rooms ?? []) news.publish(`chat:${name}`)
    }
  })

  // One at a time, to keep their order.
  const heard = new FairQueue(1, 500)
  const hear = (id: number) => heard.run(['chat', ''], () => deliverHere(parts, id))
  const tellAll = cluster.channel('said', hear)
  const tellHolders = holdings.hint('said', (_, id: number) => hear(id))
  news.hold(AT_A_DUEL)

  /** The talk at a duel concerns only the nodes where someone watches it, or follows its room. */
  async function tellOthers(id: number, rooms: Room[]) {
    const topics = rooms.map((room) => `chat:${room}`)
    if (!topics.every((topic) => AT_A_DUEL.test(topic))) return tellAll(id)
    await tellHolders([...topics, ...rooms.map((room) => partsOf(room).id)], id)
  }

  return async ({ id, rooms }: { id: number; rooms: Room[] }) => {
    // It is stored, so its author must not be told that it failed.
    const failed = (err: unknown) => log.warn({ err }, 'a line was not delivered')
    await Promise.all([tellOthers(id, rooms), deliverHere(parts, id).catch(failed)])
  }
}
