import {
  type Emoted,
  matchPath,
  type Problem,
  type ServerEvents,
  type View,
} from '@wandplay/protocol'
import {
  absentSeats,
  type Entry,
  isWaiting,
  type Match,
  tellLock,
  tellReveal,
} from '@wandplay/rules/match'
import { Headcount } from '../../platform/cluster/headcount.ts'
import type { Holdings } from '../../platform/cluster/holdings.ts'
import type { Platform } from '../../platform/platform.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Time } from '../../platform/runtime/time.ts'
import type { ClientSocket, Io } from '../../platform/sockets/socket-server.ts'
import { playerRoom, socketsIn } from '../../platform/sockets/socket-server.ts'
import { isBuiltIn } from './built-ins.ts'
import { Presence } from './presence.ts'
import { Spectators } from './spectators.ts'
import { TurnHints } from './turn-hints.ts'
import { type ShownMatch, seatOf, viewOf } from './view.ts'

/** Counts go out together, or a crowd arriving would cost the square of its size. */
export const HEADCOUNT_MS = 500

export const MATCHES_A_SOCKET = 500

/** A socket is in one of a match's two rooms: with those who have a seat, or in the gallery. */
const FLOOR = 'floor:'
const GALLERY = 'gallery:'
const roomOf = (id: string, seat: number | null) => (seat === null ? GALLERY : FLOOR) + id
const roomsAt = (id: string) => [FLOOR + id, GALLERY + id]

const isBarred = ({ match, details }: ShownMatch, viewer: { id: string } | null) =>
  viewer !== null && !match.result && details.barred?.includes(viewer.id)

export const sentAway = () =>
  new Refusal('table.barred', 'The game master has sent you away from this table.')

export function assertMayWatch(showing: ShownMatch, viewer: { id: string } | null) {
  if (isBarred(showing, viewer)) throw sentAway()
}

type Told<Name extends keyof ServerEvents> = Parameters<ServerEvents[Name]>

/** Who is looking at each match, and what each of them is told. */
export class Audience {
  readonly turnHints: TurnHints
  readonly presence: Presence
  readonly spectators: Spectators
  private readonly headcount: Headcount
  private readonly io: Io
  private readonly time: Time
  private readonly holdings: Holdings

  constructor({
    io,
    time,
    holdings,
    news,
    chores,
  }: Pick<Platform, 'io' | 'time' | 'holdings' | 'news' | 'chores'>) {
    this.io = io
    this.time = time
    this.holdings = holdings
    this.headcount = new Headcount(holdings, 'headcount')
    this.presence = new Presence(io, holdings)
    this.turnHints = new TurnHints(io, news, (id) => FLOOR + id, this.presence)
    this.spectators = new Spectators(io, holdings, GALLERY)
    const count = (change: number) => (room: string) => {
      if (room.startsWith(GALLERY)) this.headcount.count(room.slice(GALLERY.length), '', change)
    }
    io.sockets.adapter.on('join-room', count(+1)).on('leave-room', count(-1))
    holdings.keep(() => this.watched())
    holdings.watchersHere = (id) => this.headcount.ofThisNode(id)
    holdings.on(
      'met',
      (match) => this.isWatched(match) && io.local.to(roomsAt(match)).emit('elsewhere', { match }),
    )
    chores.every(HEADCOUNT_MS, 'headcount', () => this.sendHeadcounts())
  }

  admit(socket: ClientSocket, showing: ShownMatch) {
    assertMayWatch(showing, socket.data.player)
    const { match } = showing
    const { id } = match.charter
    // It may have gone while the match was loading, and would then never leave its room.
    if (socket.connected) socket.join(roomOf(id, seatOf(match, socket.data.player)))
    if (this.holdings.isShared(id)) socket.emit('elsewhere', { match: id })
  }

  follows({ rooms }: ClientSocket, id: string) {
    return roomsAt(id).some((room) => rooms.has(room))
  }

  hasRoomFor(socket: ClientSocket, id: string) {
    const { rooms } = socket
    // Most sockets have too few rooms to be worth counting.
    if (rooms.size < MATCHES_A_SOCKET || this.follows(socket, id)) return true
    const watched = [...rooms].filter((room) => room.startsWith(FLOOR) || room.startsWith(GALLERY))
    return watched.length < MATCHES_A_SOCKET
  }

  dismiss(socket: ClientSocket, id: string) {
    for (const room of roomsAt(id)) socket.leave(room)
    this.presence.set(socket, id, false)
  }

  /** Whether a player watches a match from a tab that is not hidden. It needs the match held here. */
  isLooking(id: string, playerId: string) {
    return this.presence.has(id, playerId)
  }

  /** The seats that a waiting match still lacks. A built-in opponent is always there. */
  absentFrom(match: Match) {
    const isThere = (player: string) =>
      isBuiltIn(player) || this.isLooking(match.charter.id, player)
    return absentSeats(match, this.time.now(), isThere)
  }

  watchers(id: string) {
    return this.headcount.of(id)
  }

  /** Whether a player watches a match, wherever it is held. */
  async findsLooking(id: string, playerId: string) {
    await this.holdings.take(id)
    return this.isLooking(id, playerId)
  }

  /** Gives the way to count the spectators of matches that this node need not hold. */
  async watchersAmong(ids: readonly string[]) {
    const elsewhere = await this.holdings.watchersElsewhere(ids)
    return (id: string) => this.headcount.ofThisNode(id) + elsewhere(id)
  }

  isWatched(id: string) {
    return roomsAt(id).some((room) => this.io.sockets.adapter.rooms.has(room))
  }

  /** The view for one who asks, with the link as they should pass it on. */
  viewFor(showing: ShownMatch, viewer: { id: string } | null, linkBase: string): View {
    assertMayWatch(showing, viewer)
    const view = this.view(showing, seatOf(showing.match, viewer))
    return Object.assign(view, { url: linkBase + matchPath(view.id) })
  }

  /** Tells everyone what a committed entry changed. */
  announce(before: Match, entry: Entry, showing: ShownMatch) {
    const { match } = showing
    if (match.rounds.length > before.rounds.length || match.result) {
      this.tell(match, 'reveal', tellReveal(before, match))
      if (entry.type === 'ruling') this.sendViews(showing)
    } else if (entry.type === 'move') {
      this.tell(match, 'locked', tellLock(before, match, entry.seat))
    } else {
      if (match.players !== before.players) this.reseat(match)
      this.sendViews(showing)
    }
  }

  sendViews(showing: ShownMatch) {
    if (showing.details.barred?.length) this.showOut(showing)
    this.tell(showing.match, 'view', (seat) => this.view(showing, seat))
  }

  sendEmote(emoted: Emoted, spared: string[]) {
    this.io.local.to(roomsAt(emoted.match)).except(spared.map(playerRoom)).emit('emote', emoted)
  }

  sendHalt(match: string, error: Problem) {
    this.io.local.to(roomsAt(match)).emit('halted', { match, error })
  }

  private *watched() {
    for (const room of this.io.sockets.adapter.rooms.keys()) {
      const kind = [FLOOR, GALLERY].find((each) => room.startsWith(each))
      if (kind) yield room.slice(kind.length)
    }
  }

  private showOut(showing: ShownMatch) {
    const { id } = showing.match.charter
    for (const socket of this.socketsAt(id)) {
      if (!isBarred(showing, socket.data.player)) continue
      this.dismiss(socket, id)
      socket.emit('halted', { match: id, error: sentAway().problem })
    }
  }

  private view(showing: ShownMatch, seat: number | null) {
    const watchers = this.watchers(showing.match.charter.id)
    const away = this.absentFrom(showing.match)
    const absent =
      away.length === 0 && isWaiting(showing.match) ? [...(showing.engaged ?? [])] : away
    return viewOf(showing, seat, { watchers, absent, time: this.time.now() })
  }

  /** Each seat is told apart. Spectators are all told the same, and so share one encoding. */
  private tell<Name extends 'locked' | 'reveal' | 'view'>(
    match: Match,
    name: Name,
    telling: (seat: number | null) => Told<Name>[0],
  ) {
    const { id } = match.charter
    const toldTo = (seat: number | null) => [telling(seat)] as Told<Name>
    for (const socket of socketsIn(this.io, FLOOR + id)) {
      socket.emit(name, ...toldTo(seatOf(match, socket.data.player)))
    }
    if (this.headcount.ofThisNode(id) > 0)
      this.io.local.to(GALLERY + id).emit(name, ...toldTo(null))
  }

  /** Those on this node that watch a match, seated or not. */
  socketsAt(id: string) {
    return roomsAt(id).flatMap((room) => socketsIn(this.io, room))
  }

  /** Whoever has gained or lost a seat changes room, in every tab. */
  reseat(match: Match) {
    const { id } = match.charter
    for (const room of roomsAt(id)) {
      for (const socket of socketsIn(this.io, room)) {
        const proper = roomOf(id, seatOf(match, socket.data.player))
        if (proper === room) continue
        socket.leave(room)
        socket.join(proper)
      }
    }
  }

  private sendHeadcounts() {
    // First, since a new count is what has pages ask who is there.
    this.spectators.flush()
    for (const match of this.headcount.flush()) {
      this.io.local.to(roomsAt(match)).emit('watchers', { match, watchers: this.watchers(match) })
    }
  }
}
