import type { Library } from '@wandplay/bots'
import {
  applyEntry,
  callOff,
  type Entry,
  type Input,
  isHeld,
  isWaiting,
  type Judgement,
  judgeDeadline,
  type Match,
  openMatch,
} from '@wandplay/rules/match'
import type { Platform } from '../../platform/platform.ts'
import { Outage, Refusal } from '../../platform/runtime/refusal.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import type { Audience } from './audience.ts'
import { awaitedBotSeat, isLeftToBots } from './built-ins.ts'
import { detailsWith, type MatchDetails, type Newcomer } from './details.ts'
import { inherited } from './heirs.ts'
import { comersIn, seatingIn } from './log-lines.ts'
import type { OriginOf } from './origin.ts'
import { Busy, type Rater } from './rater.ts'
import { isLong, keepWritten } from './rounds.ts'
import { SeatedBots } from './seated-bots.ts'
import type { MatchStore } from './store.ts'
import { Timekeeper } from './timekeeper.ts'

export interface MatchServices
  extends Pick<Platform, 'cluster' | 'time' | 'log' | 'workers' | 'pacer'> {
  store: MatchStore
  audience: Audience
  library: Library
  originOf: OriginOf
  rater(): Rater
}

/** What a match needs of whatever holds it in memory. */
export interface Holder {
  /** When the whole server was last unable to take moves. */
  readonly absentUntil: number
  setAside(id: string, fault: unknown): Refusal
  /** Tells other nodes that a log has grown. */
  advanced(id: string): void
}

/** A duel with no round limit is called off here, since its view grows with every round. */
export const MAX_ROUNDS = 1000

const ENTRIES_A_STEP = 50

/** How often a rated duel asks whether its players' other one is over, while they are all looking. */
export const ENGAGED_MS = 2000

const AS_A_STRANGER = ['match.not_seated', 'ruling.not_referee']

/**
 * A match in memory, which is only a cache of its log. It does one thing at a time, and shows
 * nobody an entry until that is committed.
 */
export class LiveMatch {
  private queue: Promise<unknown> = Promise.resolve()
  private tasks = 0
  /** The database may hold entries that this copy has not seen. */
  private behind = false
  private closed = false
  private playingOn = false
  /** Whom its viewers last heard that it waits for. */
  private toldAbsent = ''
  /** The seats that are looking, but whose clock is running in another rated duel. */
  engaged: number[] = []
  private readonly bots: SeatedBots
  private readonly timekeeper: Timekeeper

  constructor(
    private readonly services: MatchServices,
    private readonly holder: Holder,
    public match: Match,
    public details: MatchDetails,
  ) {
    this.bots = new SeatedBots(services)
    this.timekeeper = new Timekeeper(services, holder, () => this.wake())
  }

  static async load(services: MatchServices, holder: Holder, id: string) {
    const { store, pacer } = services
    const { charter, details, chronicle } = await store.load(id)
    if (chronicle) {
      const over = { ...chronicle, charter, turn: null }
      return new LiveMatch(services, holder, await inherited(store, over, details), details)
    }
    let match = openMatch(charter)
    await pacer.slices(['matches', id], await store.entriesFrom(id, 0), ENTRIES_A_STEP, (slice) => {
      match = slice.reduce(applyEntry, match)
      keepWritten(match.rounds)
    })
    // Another node may have seated someone, or ended it, between those two reads.
    const overtaken =
      match.result || match.players.some((id, seat) => id && !details.seats[seat]?.player)
    const latest = overtaken ? await store.details(id) : details
    return new LiveMatch(services, holder, await inherited(store, match, latest), latest)
  }

  get id() {
    return this.match.charter.id
  }

  get busy() {
    return this.tasks > 0 || this.playingOn
  }

  judgeDeadline() {
    const { timeUp = judgeDeadline } = this.services.originOf(this.details.origin)
    return timeUp(this.match)
  }

  /** Runs a task when those before it are done, and whatever the server owes the match is logged. */
  inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    this.tasks++
    const done = this.queue.then(async () => {
      try {
        await this.prepare()
        const outcome = await task()
        if (isWaiting(this.match)) await this.muster()
        return outcome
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

  /** Like `read`, for a look that sends every round. */
  async readWhole<T>(asker: Asker, look: () => T): Promise<T> {
    if (!isLong(this.match.rounds)) return this.read(look)
    return this.read(() => this.services.pacer.step(asker, look))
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
        if ('refusal' in judgement && AS_A_STRANGER.includes(judgement.refusal.code)) {
          // Or a merge on another node has made them a party to it.
          if (!this.services.cluster.alone) await this.readDetails()
        }
        if ('refusal' in judgement && this.match === judged) {
          const { code, message } = judgement.refusal
          throw new Refusal(code, message)
        }
      }
    })
  }

  /** Shows this node's viewers a change made outside the log, such as a new name or a rematch. */
  refreshDetails(): Promise<void> {
    return this.inTurn(async () => {
      await this.refresh()
      await this.readDetails()
      this.services.audience.sendViews(this)
    })
  }

  async close() {
    this.closed = true
    this.timekeeper.cancel()
    await this.queue
  }

  private mishap(error: unknown): Refusal {
    if (error instanceof Outage) {
      // A write that seemed to fail may have been committed all the same.
      this.behind = true
      this.timekeeper.noteAbsence()
    }
    if (error instanceof Refusal) return error
    this.closed = true
    return this.holder.setAside(this.id, error)
  }

  private async readDetails() {
    const { store, audience } = this.services
    const details = await store.details(this.id)
    const match = await inherited(store, this.match, details)
    if (match !== this.match) audience.reseat(match)
    this.match = match
    this.details = details
  }

  private refresh() {
    this.behind = true
    return this.prepare()
  }

  /** Logs what must come before any player's input. So a bot always locks before a human can. */
  private async prepare() {
    for (;;) {
      if (this.behind) await this.catchUp()
      // Nobody can move while a bot studies, so that time is given back.
      if (this.bots.mustStudy(this.match)) {
        await this.bots.study(this.match)
        this.timekeeper.noteAbsence()
      }
      const input = this.owedInput()
      if (input) await this.commit(input)
      else if (awaitedBotSeat(this.match) === undefined || isLeftToBots(this.match)) return
      else await this.moveBot()
    }
  }

  /** Starts a waiting match's clock if all its players are there, or else says who is not. */
  private async muster() {
    const { audience } = this.services
    const away = audience.absentFrom(this.match)
    this.engaged = []
    if (away.length === 0) await this.start()
    const absent = String([...away, ...this.engaged])
    if (absent && absent !== this.toldAbsent) {
      audience.sendViews(this)
      if (away.length === 1 && isHeld(this.match)) this.summon(away[0] as number)
    }
    this.toldAbsent = absent
  }

  private summon(seat: number) {
    const { rater, log } = this.services
    rater()
      .summon(this.id, this.match.players[seat] ?? '')
      .catch((err) => log.warn({ err, match: this.id }, 'a player could not be called'))
  }

  private async start() {
    try {
      await this.commit({ type: 'start' })
    } catch (error) {
      if (!(error instanceof Busy)) throw error
      this.engaged = error.players.map((player) => this.match.players.indexOf(player))
    }
  }

  private async moveBot() {
    const began = this.services.time.now()
    const input = await this.bots.input(this.match)
    this.timekeeper.noteIfStalled(began)
    if (input) await this.commit(input)
  }

  private owedInput(): Input | null {
    const { turn, rounds } = this.match
    if (!turn) return null
    if (rounds.length >= MAX_ROUNDS) return callOff('endless')
    return this.timekeeper.owesFreshClock(this.match) ? { type: 'resume' } : null
  }

  private async catchUp() {
    for (const entry of await this.services.store.entriesFrom(this.id, this.match.position)) {
      await this.advance(entry, applyEntry(this.match, entry))
    }
    this.behind = false
  }

  private async commit(input: Input, newcomer?: Newcomer): Promise<boolean> {
    const { store, audience } = this.services
    const { turnHints } = audience
    const before = this.match
    const at = this.timekeeper.stamp()
    const entry: Entry = { at, ...input }
    // Applied first, so that an entry the rules cannot take never enters the log.
    const after = applyEntry(before, entry)
    const stored = await store.append(entry, after, this.details, before, newcomer)
    // Not for a resume, or a database that stayed slow would get nothing else to store.
    if (input.type !== 'resume') this.timekeeper.noteIfStalled(at)
    this.behind = !stored
    if (!stored) return false
    this.holder.advanced(this.id)
    await this.advance(entry, after, newcomer)
    if (entry.type === 'sit' && after.turn) turnHints.begun(after, entry.player)
    else if (entry.type === 'start') turnHints.begun(after)
    else turnHints.changed(after, before)
    if (isWaiting(before)) turnHints.wentOn(after, before, entry, audience.absentFrom(before))
    if (!before.turn && this.details.invited) turnHints.send(after, [this.details.invited.id])
    return true
  }

  private async advance(entry: Entry, after: Match, newcomer?: Newcomer) {
    const { store, audience } = this.services
    const before = this.match
    const settled = Boolean(after.result) && this.details.stakes.rated
    const seating = seatingIn(entry)
    const reseats = seating ?? comersIn(entry)
    // What a rated duel counts for is known only once both have sat.
    if (seating && newcomer && !after.charter.rated)
      this.details = detailsWith(this.details, seating.seat, newcomer)
    else if (reseats || settled) this.details = await store.details(this.id)
    this.match = reseats ? await inherited(store, after, this.details) : after
    keepWritten(after.rounds)
    audience.announce(before, entry, this)
    if (settled) audience.sendViews(this)
  }

  /** Arranges whatever must happen next with no player asking. */
  private setTimer() {
    const { timekeeper, match } = this
    timekeeper.cancel()
    if (this.closed) return
    if (this.behind) timekeeper.wakeSoon()
    else if (isWaiting(match) && this.engaged.length > 0) timekeeper.wakeSoon(ENGAGED_MS)
    else if (awaitedBotSeat(match) !== undefined) this.playOn()
    else timekeeper.wakeAtDeadline(match)
  }

  /** Bots on their own go a move at a time, and after all other work unless someone is watching. */
  private async playOn() {
    const { pacer, audience } = this.services
    if (!isLeftToBots(this.match)) return this.wake()
    if (this.playingOn) return
    this.playingOn = true
    const move = async () => {
      this.playingOn = false
      if (!this.closed) await this.inTurn(async () => isLeftToBots(this.match) && this.moveBot())
    }
    const moving = audience.isWatched(this.id) ? move() : pacer.last(['bots', this.id], move)
    await moving.catch(() => {})
  }

  private wake() {
    const callTime = async () =>
      !isLeftToBots(this.match) &&
      this.timekeeper.hasRunOut(this.match) &&
      this.commit(this.judgeDeadline())
    // A failure has been logged where it arose, and leaves a timer set for another try.
    return this.inTurn(callTime).catch(() => {})
  }
}
