import { EventEmitter } from 'node:events'
import type { Sql } from '../database/sql.ts'
import type { Chores } from '../runtime/chores.ts'
import type { Log } from '../runtime/log.ts'
import type { Metrics } from '../runtime/metrics.ts'
import type { Time } from '../runtime/time.ts'
import type { Io } from '../sockets/socket-server.ts'
import { BEAT_MS, signIn, signOut } from './roster.ts'

/** Keeps each notification under PostgreSQL's 8000 bytes. */
const NEWS_A_NOTIFICATION = 150

interface ClusterEvents {
  joined: []
  left: [node: string]
  /** Players may have been cut off until now: a node was lost, or the database is back. */
  absence: []
}

/** This server's place among the others on its database. Alone, it tells nobody anything. */
export class Cluster extends EventEmitter<ClusterEvents> {
  private peers = new Set<string>()
  /** The latest moment at which every peer is known to have been alive. */
  private vouchedUntil = 0
  private cutOff = false
  private readonly unsent = new Map<string, unknown[]>()

  constructor(
    readonly id: string,
    private readonly parts: { sql: Sql; io: Io; time: Time; log: Log; metrics: Metrics },
  ) {
    super()
  }

  /** Only on PostgreSQL. An embedded database has one node for good. */
  async join(chores: Chores) {
    await this.beat()
    chores.every(BEAT_MS, 'sign in to the roster', () => this.beat())
    this.channel('arrived', (node: string) => this.welcome(node))(this.id)
  }

  /** Lets the others take over at once. If it fails, they will when they notice the silence. */
  async leave() {
    await signOut(this.parts.sql, [this.id]).catch(() => {})
  }

  get alone() {
    return this.peers.size === 0
  }

  get others() {
    return [...this.peers]
  }

  get size() {
    return this.peers.size + 1
  }

  /** Reaches rooms on every node. */
  get everywhere() {
    return this.alone ? this.parts.io.local : this.parts.io
  }

  /** Whether every node was still up at that time, so that any player could have moved. */
  wasWholeAt(time: number) {
    return this.alone || this.vouchedUntil >= time
  }

  /**
   * Acts on what other nodes send by this name, and gives the way to send to them all. It can be
   * lost, so it is only ever a hint to look in the database. A match's news goes by `Holdings`.
   */
  channel<Item>(kind: string, act: (item: Item) => unknown) {
    const { io, log, metrics } = this.parts
    io.on(kind, (items: Item[]) => {
      metrics.news.inc({ kind, to: 'all' }, items.length)
      Promise.all(items.map(async (item) => act(item))).catch((err) =>
        log.warn({ err, kind }, 'news from another node was not acted on'),
      )
    })
    // Sent with whatever else this turn of the event loop has to tell.
    return (item: Item) => {
      if (this.alone) return
      if (this.unsent.size === 0) setImmediate(() => this.send())
      const items = this.unsent.get(kind) ?? []
      items.push(item)
      this.unsent.set(kind, items)
    }
  }

  private send() {
    for (const [kind, items] of this.unsent) {
      while (items.length > 0)
        this.parts.io.serverSideEmit(kind, items.splice(0, NEWS_A_NOTIFICATION))
    }
    this.unsent.clear()
  }

  private welcome(node: string) {
    if (this.peers.has(node)) return
    this.peers.add(node)
    this.parts.log.info({ node }, 'a node joined')
    this.emit('joined')
  }

  private async beat() {
    const { sql, time, log } = this.parts
    const asked = time.now()
    const peers = await signIn(sql, this.id).catch((error) => {
      this.cutOff = true
      throw error
    })
    const lost = [...this.peers].filter((node) => !peers.some(({ id }) => id === node))
    for (const node of lost) {
      this.peers.delete(node)
      log.info({ node }, 'a node left')
      this.emit('left', node)
    }
    if (lost.length > 0 || this.cutOff) this.emit('absence')
    this.cutOff = false
    for (const { id } of peers) this.welcome(id)
    this.vouchedUntil = asked - Math.max(0, ...peers.map(({ silentMs }) => silentMs))
  }
}
