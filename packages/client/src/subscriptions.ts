import type { Topic } from '@wandplay/protocol'
import type { Connection } from './connection.ts'

/** The server sends these to a player's every socket, or to a match's, with no topic. */
const OWN_EVENTS = [
  'turn',
  'challenged',
  'called',
  'notices',
  'table',
  'forge',
  'watchers',
] as const

/** What can say that something has changed: a topic, a player's own event, or a match. */
export type Source = Topic | (typeof OWN_EVENTS)[number] | `match:${string}`

const isTopic = (source: Source): source is Topic =>
  !source.startsWith('match:') && !OWN_EVENTS.some((name) => name === source)

interface Subscriber {
  sources: readonly Source[]
  onChange(): void
  /** Whether the server may not have its topics yet. */
  waiting: boolean
}

/** A socket has one list of topics, which this keeps for all its subscribers, across reconnects. */
export class Subscriptions {
  private readonly all = new Set<Subscriber>()
  private sending = new AbortController()

  constructor(private readonly connection: Connection) {
    const { socket } = connection
    socket.onAny((name: string, told: Record<string, unknown>) => {
      for (const { sources, onChange } of this.all) {
        if (sources.some((each) => each === name || each === `${name}:${told[name]}`)) onChange()
      }
    })
    socket.on('connect', () => {
      for (const each of this.all) if (!each.waiting) each.onChange()
      if (this.topics().length > 0) this.send()
    })
    socket.on('disconnect', (reason) => {
      this.sending.abort()
      for (const each of this.all) {
        each.waiting = each.sources.some(isTopic)
        // Unless either side hung up on purpose, a page should find out that it is out of date.
        if (each.waiting && !reason.startsWith('io ')) each.onChange()
      }
    })
  }

  add(sources: readonly Source[], onChange: () => void) {
    const hasTopics = sources.some(isTopic)
    const subscriber = { sources, onChange, waiting: hasTopics }
    this.all.add(subscriber)
    this.connection.open()
    if (hasTopics) this.send()
    return () => {
      if (this.all.delete(subscriber) && hasTopics) this.send()
    }
  }

  private topics() {
    return [...new Set([...this.all].flatMap(({ sources }) => sources.filter(isTopic)))]
  }

  private async send() {
    this.sending.abort()
    this.sending = new AbortController()
    const { signal } = this.sending
    if (!this.connection.socket.connected) return
    try {
      await this.connection.sendUntilAnswered('subscribe', { topics: this.topics() }, signal)
    } catch (error) {
      if (!signal.aborted) console.error(error)
    }
    if (signal.aborted) return
    // Only now, so that no change falls between their reading and the subscription.
    for (const each of [...this.all].filter(({ waiting }) => waiting)) {
      each.waiting = false
      each.onChange()
    }
  }
}
