import {
  applyEntry,
  type Entry,
  type Input,
  type Judgement,
  judgeDeadline,
  type Match,
  openMatch,
  type RefusalCode,
} from '@wandplay/rules/match'
import type { Log } from '../log.ts'
import { Refusal } from '../refusal.ts'
import type { Time } from '../time.ts'
import type { Audience } from './audience.ts'
import type { Billing } from './billing.ts'
import { awaitedBotSeat, botInput } from './bots.ts'
import type { MatchStore } from './store.ts'

export interface MatchServices {
  store: MatchStore
  audience: Audience
  time: Time
  log: Log
}

export const RETRY_MS = 1000

const STATUSES: Partial<Record<RefusalCode, number>> = {
  'move.invalid': 400,
  'match.not_seated': 403,
}

/**
 * A match in memory, which is only a cache of its log. It does one thing at a time, and shows
 * nobody an entry until that is committed.
 */
export class LiveMatch {
  private queue: Promise<unknown> = Promise.resolve()
  private tasks = 0
  /** The database may hold entries that this copy has not seen. */
  private behind = false
  /** The players could not move for a while, and are owed a fresh clock. */
  private interrupted = false
  private cancelTimer = () => {}
  private closed = false

  private constructor(
    private readonly services: MatchServices,
    public match: Match,
    public billing: Billing,
  ) {}

  static async load(services: MatchServices, id: string) {
    const { charter, billing, chronicle } = await services.store.load(id)
    if (chronicle) return new LiveMatch(services, { ...chronicle, charter, turn: null }, billing)
    const entries = await services.store.entriesFrom(id, 0)
    return new LiveMatch(services, entries.reduce(applyEntry, openMatch(charter)), billing)
  }

  get busy() {
    return this.tasks > 0
  }

  /** Runs a task when those before it are done, the copy is current and every bot has locked. */
  inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    this.tasks++
    const done = this.queue.then(async () => {
      try {
        await this.prepare()
        return await task()
      } catch (error) {
        // A write that seemed to fail may have been committed all the same.
        if (!(error instanceof Refusal)) this.behind = this.interrupted = true
        throw error
      } finally {
        if (--this.tasks === 0) this.setTimer()
      }
    })
    this.queue = done.catch(() => {})
    return done
  }

  /** Logs what a player asks for, if the rules let it. */
  submit(judge: (match: Match) => Judgement): Promise<void> {
    return this.inTurn(async () => {
      for (;;) {
        const judgement = judge(this.match)
        if ('refusal' in judgement) {
          const { code, message } = judgement.refusal
          throw new Refusal(STATUSES[code] ?? 409, code, message)
        }
        if ('repeat' in judgement || (await this.commit(judgement.input))) return
        await this.prepare()
      }
    })
  }

  resume(): Promise<void> {
    this.interrupted = true
    return this.inTurn(() => {})
  }

  /** Shows everyone a change made outside the log, such as a new name or a rematch. */
  rebill(): Promise<void> {
    return this.inTurn(async () => {
      this.billing = await this.services.store.billing(this.match.charter.id)
      this.services.audience.sendViews(this)
    })
  }

  async close() {
    this.closed = true
    this.cancelTimer()
    await this.queue
  }

  private async prepare() {
    for (;;) {
      if (this.behind) await this.catchUp()
      const owedClock = this.interrupted && this.match.turn?.deadline
      const input: Input | null = owedClock ? { type: 'resume' } : botInput(this.match)
      if (input && !(await this.commit(input))) continue
      this.interrupted = false
      if (!input) return
    }
  }

  private async catchUp() {
    const { charter, position } = this.match
    for (const entry of await this.services.store.entriesFrom(charter.id, position)) {
      await this.advance(entry, applyEntry(this.match, entry))
    }
    this.behind = false
  }

  private async commit(input: Input): Promise<boolean> {
    const entry: Entry = { ...input, at: this.services.time.now() }
    // Applied first, so that an entry the rules cannot take never enters the log.
    const after = applyEntry(this.match, entry)
    const stored = await this.services.store.append(entry, after)
    if (stored) await this.advance(entry, after)
    else this.behind = true
    return stored
  }

  private async advance(entry: Entry, after: Match) {
    const before = this.match
    const settled = Boolean(after.result) && this.billing.stakes.rated
    if (entry.type === 'sit' || settled) {
      this.billing = await this.services.store.billing(after.charter.id)
    }
    this.match = after
    this.services.audience.announce(before, entry, this)
    if (settled) this.services.audience.sendViews(this)
  }

  /** Arranges whatever must happen next with no player asking. */
  private setTimer() {
    this.cancelTimer()
    if (this.closed) return
    const { time } = this.services
    const deadline = this.match.turn?.deadline
    if (this.behind) this.cancelTimer = time.after(RETRY_MS, this.wake)
    else if (awaitedBotSeat(this.match) !== undefined) this.wake()
    else if (deadline) this.cancelTimer = time.after(deadline - time.now(), this.wake)
  }

  private readonly wake = () => {
    const { time, log } = this.services
    return this.inTurn(async () => {
      const deadline = this.match.turn?.deadline
      if (deadline && deadline <= time.now()) await this.commit(judgeDeadline(this.match))
    }).catch((err) => log.warn({ err, match: this.match.charter.id }, 'a match is stalled'))
  }
}
