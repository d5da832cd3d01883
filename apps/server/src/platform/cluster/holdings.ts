import { EventEmitter } from 'node:events'
import { inBatches } from '../database/batches.ts'
import type { Sql } from '../database/sql.ts'
import type { Chores } from '../runtime/chores.ts'
import type { Log } from '../runtime/log.ts'
import type { Metrics } from '../runtime/metrics.ts'
import type { Cluster } from './cluster.ts'
import { findHoldings, recordHoldings } from './holding-rows.ts'
import type { Letter, Mail } from './mail.ts'

export const RENEW_MS = 2000
/** A holder that has not answered by then may be dead. Its answer still counts if it comes. */
const GREETING_MS = 500

interface Holding {
  /** The other nodes that hold it, each with the way to end a wait for its answer. */
  others: Map<string, () => void>
  taken?: Promise<unknown>
  /** Taken since the last renewal, and so kept for one more. */
  fresh: boolean
}

interface HoldingEvents {
  /** Another node holds it too, and knows nothing yet of this one's part in it. */
  met: [subject: string, node: string]
  parted: [subject: string, node: string]
  /** Another node has let it go, and counts on this one to go on. */
  inherited: [subject: string]
}

type Parts = { sql: Sql; cluster: Cluster; mail: Mail; chores: Chores; log: Log; metrics: Metrics }

/**
 * Which nodes hold each subject, such as a match, so that its news goes to those alone. Any number
 * may hold one, and holding gives no right. A node that is alone keeps no account.
 */
export class Holdings extends EventEmitter<HoldingEvents> {
  /** Stored with each holding, for lists on nodes that do not hold it. */
  watchersHere = (_subject: string) => 0
  private readonly held = new Map<string, Holding>()
  private readonly sources: (() => Iterable<string>)[] = []
  private readonly acts = new Map<string, (subject: string, item: never, from: string) => unknown>()

  constructor(private readonly parts: Parts) {
    super()
    const { cluster, mail, chores } = parts
    mail.on('letter', (from, letter) => this.receive(from, letter))
    mail.on('listening', () => {
      for (const [subject, holding] of this.held)
        for (const node of [...holding.others.keys()]) this.greet(subject, holding, node)
    })
    cluster.on('joined', () => this.renew())
    cluster.on('left', (node) => {
      for (const subject of this.held.keys()) this.part(subject, node)
    })
    chores.every(RENEW_MS, 'renew what this node holds', () => this.renew())
  }

  /** Names subjects that are in use here. Any other lapses a few seconds after it was last taken. */
  keep(source: () => Iterable<string>) {
    this.sources.push(source)
  }

  /** Resolves once the other holders know of this one, and have told it their part. It never fails. */
  async take(subject: string) {
    if (!this.parts.cluster.alone) await this.hold(subject).taken
  }

  isShared(subject: string) {
    return this.othersWith(subject).length > 0
  }

  /** Lets go at once. With `bequeath`, the other holders are asked to go on with it. */
  drop(subject: string, { bequeath = false } = {}) {
    if (!this.held.has(subject)) return
    for (const node of this.othersWith(subject)) {
      this.parts.mail.send([node, ['bye', subject, bequeath]])
      this.part(subject, node)
    }
    this.held.delete(subject)
    this.record(subject)
  }

  /**
   * Acts on what other holders send by this name, and gives the way to send to them, or to one. It can
   * be lost, and goes nowhere unless this node has taken the subject.
   */
  channel<Item = void>(kind: string, act: (subject: string, item: Item, from: string) => unknown) {
    this.acts.set(kind, (subject, item, from) => {
      // Each must know of the other, or what it says would never be taken back.
      const holding = this.held.get(subject)
      if (holding && !holding.others.has(from)) this.greet(subject, holding, from)
      return act(subject, item, from)
    })
    return (subject: string, item: Item, only?: string) => {
      for (const node of only ? [only] : this.othersWith(subject))
        this.parts.mail.send([node, [kind, subject, item]])
    }
  }

  /** The same for a sender that may hold nothing. It reaches each holder of any of the subjects once. */
  hint<Item = void>(kind: string, act: (subject: string, item: Item) => unknown) {
    const { sql, cluster, mail, log } = this.parts
    this.acts.set(kind, act)
    return async (subjects: readonly string[], item: Item) => {
      try {
        const rows = [...(await findHoldings(sql, cluster.others, subjects)).values()].flat()
        const subjectAt = new Map(rows.map(({ node, subject }) => [node, subject]))
        for (const [node, subject] of subjectAt) mail.send([node, [kind, subject, item]])
      } catch (err) {
        log.warn({ err, kind }, 'news for other nodes was lost')
      }
    }
  }

  /** As of each other node's last renewal. */
  async watchersElsewhere(subjects: readonly string[]) {
    const found = await findHoldings(this.parts.sql, this.parts.cluster.others, subjects)
    return (subject: string) => found.get(subject)?.reduce((sum, row) => sum + row.watchers, 0) ?? 0
  }

  private othersWith(subject: string) {
    return [...(this.held.get(subject)?.others.keys() ?? [])]
  }

  private hold(subject: string) {
    const holding: Holding = this.held.get(subject) ?? { others: new Map(), fresh: true }
    this.held.set(subject, holding)
    holding.fresh = true
    holding.taken ??= this.findOthers(subject, holding)
    return holding
  }

  /** Also mends what a lost letter, a failed query or a crash of the database has left undone. */
  private async renew() {
    const { alone } = this.parts.cluster
    const inUse = new Set(alone ? [] : this.sources.flatMap((source) => [...source()]))
    const renewing: Promise<unknown>[] = []
    for (const [subject, holding] of this.held) {
      if (holding.fresh || inUse.has(subject)) renewing.push(this.findOthers(subject, holding))
      else this.drop(subject)
      holding.fresh = false
    }
    for (const subject of inUse) if (!this.held.has(subject)) renewing.push(this.take(subject))
    await Promise.all(renewing)
  }

  private async findOthers(subject: string, holding: Holding) {
    const rows = await this.record(subject)
    if (this.held.get(subject) !== holding) return
    const strangers = rows.filter(({ node }) => !holding.others.has(node))
    await Promise.all(strangers.map(({ node }) => this.greet(subject, holding, node)))
  }

  /** Stores whether these are held now, and gives the other nodes' rows. */
  private readonly record = inBatches(async (subjects: string[]) => {
    const { sql, cluster, log } = this.parts
    const held = [...new Set(subjects)].filter((subject) => this.held.has(subject))
    const dropped = subjects.filter((subject) => !this.held.has(subject))
    const node = cluster.id
    const rows = held.map((subject) => ({ subject, node, watchers: this.watchersHere(subject) }))
    try {
      await recordHoldings(sql, node, rows, dropped)
      // After that commit, so that of two who take a subject at once, at least one finds the other.
      const found = await findHoldings(sql, cluster.others, held)
      return subjects.map((subject) => found.get(subject) ?? [])
    } catch (err) {
      log.warn({ err }, 'what this node holds could not be stored')
      // Their rows may still stand, so the next renewal drops them again.
      for (const subject of dropped)
        if (!this.held.has(subject)) this.held.set(subject, { others: new Map(), fresh: false })
      return subjects.map(() => [])
    }
  })

  private greet(subject: string, { others }: Holding, node: string) {
    this.part(subject, node)
    return new Promise<void>((answered) => {
      others.set(node, answered)
      setTimeout(answered, GREETING_MS).unref()
      this.parts.mail.send([node, ['hello', subject]])
      this.emit('met', subject, node)
    })
  }

  private part(subject: string, node: string) {
    const others = this.held.get(subject)?.others
    others?.get(node)?.()
    if (others?.delete(node)) this.emit('parted', subject, node)
  }

  private async receive(from: string, [kind, subject, item]: Letter) {
    const { mail, metrics, log } = this.parts
    const holding = this.held.get(subject)
    metrics.news.inc({ kind, to: holding ? 'holder' : 'stranger' })
    if (kind === 'bye') {
      this.part(subject, from)
      if (item) this.emit('inherited', subject)
    } else if (!holding) {
      mail.send([from, ['bye', subject]])
    } else if (kind === 'hello') {
      // What it told before no longer holds. A wait for its own answer goes on.
      this.emit('parted', subject, from)
      if (!holding.others.has(from)) holding.others.set(from, () => {})
      this.emit('met', subject, from)
      mail.send([from, ['welcome', subject]])
    } else if (kind === 'welcome') {
      holding.others.get(from)?.()
    } else {
      try {
        await this.acts.get(kind)?.(subject, item as never, from)
      } catch (err) {
        log.warn({ err, kind }, 'news from another node was not acted on')
      }
    }
  }
}
