import type { Library } from '@wandplay/bots'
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
import type { Cluster } from '../cluster/cluster.ts'
import type { Log } from '../log.ts'
import { Outage, Refusal } from '../refusal.ts'
import type { Time } from '../time.ts'
import type { Audience } from './audience.ts'
import { type Billing, billingWith, type Newcomer } from './billing.ts'
import { awaitedBotSeat, SeatedBots } from './bots.ts'
import { seatingIn } from './log-lines.ts'
import { isSlowMatch } from './slow-turns.ts'
import type { MatchStore } from './store.ts'

export interface MatchServices {
  store: MatchStore
  audience: Audience
  cluster: Cluster
  library: Library
  time: Time
  log: Log
}

/** What a match needs of the hall that holds it. */
export interface Keeper {
  /** When the whole server was last unable to take moves. */
  readonly absentUntil: number
  setAside(id: string, fault: unknown): Refusal
}

const RETRY_MS = 500
/** A timer this late means that the machine slept or stalled, and its players with it. */
export const OVERSLEPT_MS = 5000
/** A commit this slow has used up time that its players could not. */
const STALLED_MS = 2000
/** A duel with no round limit is called off here, since its view grows with every round. */
export const MAX_ROUNDS = 1000

const STATUSES: Partial<Record<RefusalCode, number>> = {
  'move.invalid': 400,
  'match.not_seated': 403,
  'ruling.not_referee': 403,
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
  /** When this match was last unable to take a move. */
  private absentUntil = 0
  private cancelTimer = () => {}
  private closed = false
  private readonly bots: SeatedBots

  constructor(
    private readonly services: MatchServices,
    private readonly keeper: Keeper,
    public match: Match,
    public billing: Billing,
  ) {
    this.bots = new SeatedBots(services)
  }

  static async load(services: MatchServices, keeper: Keeper, id: string) {
    const { store } = services
    const { charter, billing, chronicle } = await store.load(id)
    if (chronicle) {
      return new LiveMatch(services, keeper, { ...chronicle, charter, turn: null }, billing)
    }
    const match = (await store.entriesFrom(id, 0)).reduce(applyEntry, openMatch(charter))
    // Another node may have seated someone, or ended it, between those two reads.
    const overtaken =
      match.result || match.players.some((id, seat) => id && !billing.seats[seat]?.player)
    return new LiveMatch(services, keeper, match, overtaken ? await store.billing(id) : billing)
  }

  get id() {
    return this.match.charter.id
  }

  get busy() {
    return this.tasks > 0
  }

  /** The deadline, unless it is a slow one, which the vigil keeps. */
  get timedDeadline() {
    return isSlowMatch(this.match) ? null : this.match.turn?.deadline
  }

  judgeDeadline() {
    const { charter } = this.match
    return judgeDeadline(
      this.match,
      !(charter.abortable || charter.referee || this.billing.tournament),
    )
  }

  /** Runs a task when those before it are done, and whatever the server owes the match is logged. */
  inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    this.tasks++
    const done = this.queue.then(async () => {
      try {
        await this.prepare()
        return await task()
      } catch (error) {
        throw this.mishap(error)
      } finally {
        if (--this.tasks === 0) this.setTimer()
      }
    })
    this.queue = done.catch(() => {})
    return done
  }

  /** Looks at the match with all that any node has committed so far. */
  read<T>(look: () => T): Promise<T> {
    return this.inTurn(async () => {
      if (!this.services.cluster.alone && !this.match.result) await this.refresh()
      return look()
    })
  }

  /** Reads and announces what other nodes have added to the log. */
  sync(): Promise<void> {
    return this.inTurn(() => this.refresh())
  }

  /** Logs what a player asks for, if the rules let it. */
  submit(judge: (match: Match) => Judgement, newcomer?: Newcomer): Promise<void> {
    return this.inTurn(async () => {
      for (;;) {
        const judged = this.match
        const judgement = judge(judged)
        if ('repeat' in judgement) return
        if ('input' in judgement && (await this.commit(judgement.input, newcomer))) return
        // A stale "yes" loses the race for its position. A stale "no" has to be checked for.
        await this.refresh()
        if ('refusal' in judgement && this.match === judged) {
          const { code, message } = judgement.refusal
          throw new Refusal(STATUSES[code] ?? 409, code, message)
        }
      }
    })
  }

  /** Shows this node's viewers a change made outside the log, such as a new name or a rematch. */
  rebill(): Promise<void> {
    return this.inTurn(async () => {
      await this.refresh()
      this.billing = await this.services.store.billing(this.id)
      this.services.audience.sendViews(this)
    })
  }

  async close() {
    this.closed = true
    this.cancelTimer()
    await this.queue
  }

  private mishap(error: unknown): Refusal {
    if (error instanceof Outage) {
      // A write that seemed to fail may have been committed all the same.
      this.behind = true
      this.absentUntil = this.services.time.now()
    }
    if (error instanceof Refusal) return error
    this.closed = true
    return this.keeper.setAside(this.id, error)
  }

  private refresh() {
    this.behind = true
    return this.prepare()
  }

  private async prepare() {
    for (;;) {
      if (this.behind) await this.catchUp()
      // Nobody can move while a bot studies, so that time is given back.
      if (this.bots.mustStudy(this.match)) {
        await this.bots.study(this.match)
        this.absentUntil = this.services.time.now()
      }
      const input = this.owedInput()
      if (!input) return
      await this.commit(input)
    }
  }

  /** What must be logged before any player's input. So a bot always locks before a human can. */
  private owedInput(): Input | null {
    const { turn, charter, rounds } = this.match
    if (!turn) return null
    if (rounds.length >= MAX_ROUNDS) return { type: 'abort', blame: [] }
    const absentUntil = Math.max(this.absentUntil, this.keeper.absentUntil)
    const deadline = this.timedDeadline
    const clockStart = deadline && charter.clock && deadline - charter.clock
    return clockStart && clockStart < absentUntil ? { type: 'resume' } : this.bots.input(this.match)
  }

  private async catchUp() {
    for (const entry of await this.services.store.entriesFrom(this.id, this.match.position)) {
      await this.advance(entry, applyEntry(this.match, entry))
    }
    this.behind = false
  }

  private async commit(input: Input, newcomer?: Newcomer): Promise<boolean> {
    const { store, cluster, time, audience } = this.services
    const { nudges } = audience
    // Never before an absence, even if the system's clock is set back, or a resume would not count.
    const at = Math.max(time.now(), this.absentUntil, this.keeper.absentUntil)
    const entry: Entry = { at, ...input }
    // Applied first, so that an entry the rules cannot take never enters the log.
    const after = applyEntry(this.match, entry)
    const stored = await store.append(entry, after, newcomer)
    // Not for a resume, or a database that stayed slow would get nothing else to store.
    if (input.type !== 'resume' && time.now() - at > STALLED_MS) this.absentUntil = time.now()
    this.behind = !stored
    if (!stored) return false
    cluster.tell('advanced', this.id)
    await this.advance(entry, after, newcomer)
    if (entry.type === 'sit' && after.turn) nudges.begun(after, entry.player)
    else nudges.changed(after)
    return true
  }

  private async advance(entry: Entry, after: Match, newcomer?: Newcomer) {
    const { store, audience } = this.services
    const before = this.match
    const settled = Boolean(after.result) && this.billing.stakes.rated
    const seating = seatingIn(entry)
    if (seating && newcomer) this.billing = billingWith(this.billing, seating.seat, newcomer)
    else if (seating || settled) this.billing = await store.billing(this.id)
    this.match = after
    audience.announce(before, entry, this)
    if (settled) audience.sendViews(this)
  }

  /** Arranges whatever must happen next with no player asking. */
  private setTimer() {
    this.cancelTimer()
    if (this.closed) return
    const { time, cluster } = this.services
    const deadline = this.timedDeadline
    const wakeAt = (due: number) => {
      this.cancelTimer = time.after(due - time.now(), () => this.wake(due))
    }
    if (this.behind) wakeAt(time.now() + RETRY_MS)
    else if (awaitedBotSeat(this.match) !== undefined) this.wake(time.now())
    else if (!deadline) return
    else if (deadline > time.now() || cluster.wasWholeAt(deadline)) wakeAt(deadline)
    else wakeAt(time.now() + RETRY_MS)
  }

  private wake(due: number) {
    const { time, cluster } = this.services
    if (time.now() - due > OVERSLEPT_MS) this.absentUntil = time.now()
    const callTime = async () => {
      const deadline = this.timedDeadline
      // The late player may be on a node that has just died, so all must be heard from first.
      if (!deadline || deadline > time.now() || !cluster.wasWholeAt(deadline)) return
      await this.commit(this.judgeDeadline())
    }
    // A failure has been logged where it arose, and leaves a timer set for another try.
    return this.inTurn(callTime).catch(() => {})
  }
}
