import type { Needs } from '../../core/core.ts'
import { newId } from '../../platform/runtime/ids.ts'
import type { ClientSocket } from '../../platform/sockets/socket-server.ts'
import { acceptSeek, type PassNeeds, passOverQueue } from './pass.ts'
import type { Wish } from './seeks.ts'

export const PASS_MS = 500

/** The seekers connected to this server. A player seeks for as long as one of their tabs does. */
export class Queue {
  private readonly seekers = new Map<string, { wish: Wish; tabs: Set<ClientSocket> }>()
  /** Who has stopped seeking since the last pass, and the tabs to tell if that came too late. */
  private readonly leavers = new Map<string, Set<ClientSocket>>()
  private lastPass: Promise<unknown> = Promise.resolve()
  private nextPass: Promise<void> | null = null

  constructor(private readonly services: PassNeeds & Needs<'io' | 'chores' | 'matches'>) {
    services.io.on('connection', (socket) => socket.on('disconnect', () => this.drop(socket)))
    services.chores.every(PASS_MS, 'pair the queue', () => this.pass())
  }

  async join(socket: ClientSocket, playerId: string, discipline: string) {
    if (!socket.connected) return
    this.leavers.delete(playerId)
    const earlier = this.seekers.get(playerId)
    const since = new Date(this.services.time.now())
    const wish =
      earlier?.wish.discipline === discipline
        ? earlier.wish
        : { id: newId(), playerId, discipline, since }
    this.seekers.set(playerId, { wish, tabs: (earlier?.tabs ?? new Set()).add(socket) })
    await this.pass()
  }

  async leave(socket: ClientSocket) {
    this.drop(socket)
    await this.pass()
  }

  /** The seeker hears of it from the next pass of their own server. */
  async accept(seek: string, playerId: string) {
    const { db, matches } = this.services
    const match = await db.$transaction((tx) => acceptSeek(tx, this.services, seek, playerId))
    await matches.begin(match)
    // The duel has begun whether or not this pass succeeds, and the next will tell of it.
    await this.pass().catch(() => {})
    return match
  }

  async close() {
    this.seekers.clear()
    this.leavers.clear()
    await this.lastPass
  }

  private drop(socket: ClientSocket) {
    const playerId = socket.data.player?.id ?? ''
    const tabs = this.seekers.get(playerId)?.tabs
    if (!tabs?.delete(socket) || tabs.size > 0) return
    this.seekers.delete(playerId)
    this.leavers.set(playerId, new Set([socket]))
  }

  /** Passes run one at a time, and all who ask during one share the next. */
  private pass(): Promise<void> {
    this.nextPass ??= this.lastPass.then(() => {
      this.nextPass = null
      return this.runPass()
    })
    this.lastPass = this.nextPass.catch(() => {})
    return this.nextPass
  }

  private async runPass() {
    if (this.seekers.size + this.leavers.size === 0) return
    const { matches } = this.services
    const wishes = [...this.seekers.values()].map(({ wish }) => wish)
    const gone = [...this.leavers.keys()]
    const paired = await passOverQueue(this.services, wishes, gone)

    const begun = new Set<string>()
    for (const [playerId, match] of paired) {
      const tabs = this.seekers.get(playerId)?.tabs ?? this.leavers.get(playerId) ?? []
      for (const tab of tabs) tab.emit('matched', { match })
      this.seekers.delete(playerId)
      this.leavers.delete(playerId)
      begun.add(match)
    }
    for (const playerId of gone) this.leavers.delete(playerId)
    await Promise.all([...begun].map((match) => matches.begin(match)))
  }
}
