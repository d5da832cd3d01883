import { type Emoted, matchPath, type Problem, type View } from '@wandplay/protocol'
import { REFEREE } from '@wandplay/rules'
import { type Entry, type Match, tellLock, tellReveal } from '@wandplay/rules/match'
import type { Chores } from '../chores.ts'
import type { Cluster } from '../cluster/cluster.ts'
import type { Services } from '../services.ts'
import type { ClientSocket, Io } from '../sockets/socket-server.ts'
import type { Time } from '../time.ts'
import { Headcount } from './headcount.ts'
import { type Showing, seatOf, viewOf } from './view.ts'

/** Counts go out together, or a crowd arriving would cost the square of its size. */
export const HEADCOUNT_MS = 500

export const MATCHES_A_SOCKET = 500

const WHOLE_MATCH = /^match:[^:]+$/

/** Each seat has a room for its player's tabs. Spectators share one, and so one encoding. */
const roomOf = (id: string, seat: number | null) => `match:${id}:${seat ?? 'gallery'}`
const everyoneAt = (id: string) => `match:${id}`
const matchOfGallery = (room: string) => room.endsWith(':gallery') && room.split(':')[1]

/** Who is looking at each match, and what each of them is told. */
export class Audience {
  private readonly headcount: Headcount
  private readonly io: Io
  private readonly time: Time
  private readonly cluster: Cluster

  constructor({ io, time, cluster }: Pick<Services, 'io' | 'time' | 'cluster'>, chores: Chores) {
    this.io = io
    this.time = time
    this.cluster = cluster
    this.headcount = new Headcount(cluster)
    const count = (change: number) => (room: string) => {
      const id = matchOfGallery(room)
      if (id) this.headcount.count(id, change)
    }
    io.sockets.adapter.on('join-room', count(+1)).on('leave-room', count(-1))
    chores.every(HEADCOUNT_MS, 'headcount', () => this.sendHeadcounts())
  }

  admit(socket: ClientSocket, match: Match) {
    const { id } = match.charter
    // It may have gone while the match was loading, and would then never leave its rooms.
    if (socket.connected)
      socket.join([everyoneAt(id), roomOf(id, seatOf(match, socket.data.player))])
  }

  hasRoomFor(socket: ClientSocket, id: string) {
    // Most sockets have too few rooms to be worth counting.
    if (socket.rooms.size < MATCHES_A_SOCKET) return true
    return socket.rooms.has(everyoneAt(id)) || this.watchedBy(socket) < MATCHES_A_SOCKET
  }

  dismiss(socket: ClientSocket, id: string) {
    for (const room of [...socket.rooms]) {
      if (room === everyoneAt(id) || room.startsWith(`${everyoneAt(id)}:`)) socket.leave(room)
    }
  }

  watchers(id: string) {
    return this.headcount.of(id)
  }

  isWatched(id: string) {
    return this.socketsIn(everyoneAt(id)) !== undefined
  }

  /** The view for one who asks, with the link as they should pass it on. */
  viewFor(showing: Showing, viewer: { id: string } | null, linkBase: string): View {
    const view = this.view(showing, seatOf(showing.match, viewer))
    return { ...view, url: linkBase + matchPath(view.id) }
  }

  /** Tells everyone what a committed entry changed. */
  announce(before: Match, entry: Entry, showing: Showing) {
    const { match } = showing
    if (match.rounds.length > before.rounds.length || match.result) {
      const tell = tellReveal(before, match)
      for (const [room, seat] of this.roomsOf(match)) room.emit('reveal', tell(seat))
      if (entry.type === 'ruling') this.sendViews(showing)
    } else if (entry.type === 'move') {
      const tell = tellLock(before, match, entry.seat)
      for (const [room, seat] of this.roomsOf(match)) room.emit('locked', tell(seat))
    } else {
      if (match.players !== before.players) this.reseat(before, match)
      this.sendViews(showing)
    }
  }

  sendViews(showing: Showing) {
    for (const [room, seat] of this.roomsOf(showing.match)) {
      room.emit('view', this.view(showing, seat))
    }
  }

  sendEmote(emoted: Emoted) {
    this.cluster.everywhere.to(everyoneAt(emoted.match)).emit('emote', emoted)
  }

  sendHalt(match: string, error: Problem) {
    this.io.local.to(everyoneAt(match)).emit('halted', { match, error })
  }

  private view(showing: Showing, seat: number | null) {
    const watchers = this.watchers(showing.match.charter.id)
    return viewOf(showing, seat, { watchers, time: this.time.now() })
  }

  private watchedBy(socket: ClientSocket) {
    return [...socket.rooms].filter((room) => WHOLE_MATCH.test(room)).length
  }

  private socketsIn(room: string) {
    return this.io.sockets.adapter.rooms.get(room)
  }

  private *roomsOf({ charter, players }: Match) {
    for (const seat of [...players.keys(), null, ...(charter.referee ? [REFEREE] : [])]) {
      const room = roomOf(charter.id, seat)
      if (this.socketsIn(room)) yield [this.io.local.to(room), seat] as const
    }
  }

  /** Whoever has gained or lost a seat changes room, in every tab. */
  private reseat(before: Match, match: Match) {
    const { id } = match.charter
    for (const socketId of this.socketsIn(everyoneAt(id)) ?? []) {
      const socket = this.io.sockets.sockets.get(socketId)
      const [from, to] = [before, match].map((each) => seatOf(each, socket?.data.player ?? null))
      if (from === to) continue
      socket?.leave(roomOf(id, from ?? null))
      socket?.join(roomOf(id, to ?? null))
    }
  }

  private sendHeadcounts() {
    for (const match of this.headcount.flush()) {
      this.io.local
        .to(everyoneAt(match))
        .emit('watchers', { match, watchers: this.watchers(match) })
    }
  }
}
