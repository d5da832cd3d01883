import type { Judgement, Match } from '@wandplay/rules/match'
import pMap from 'p-map'
import type { Chores } from '../chores.ts'
import { Outage, Refusal } from '../refusal.ts'
import type { Billing } from './billing.ts'
import { type Keeper, LiveMatch, type MatchServices } from './live-match.ts'
import { timedDeadline } from './timekeeper.ts'

export const TIDY_MS = 10_000
const CATCH_UP_MS = 2000
/** Matches taken up at once, which leaves the database free to answer players meanwhile. */
const AT_ONCE = 8

interface Place {
  loading: Promise<LiveMatch>
  live: LiveMatch | null
  visitors: number
}

const setAsideRefusal = () =>
  new Refusal(
    409,
    'match.set_aside',
    'The server hit a fault in this duel, and has set it aside. Its duelists, game master or organiser can call it off.',
  )

/** The matches in this server's memory: one copy of each, for as long as it is needed. */
export class Hall implements Keeper {
  /** When this server started, lost a peer, or got its database back. */
  private returnedAt: number
  private readonly places = new Map<string, Place>()
  /** Until a restart, which may bring the fix. */
  private readonly aside = new Set<string>()
  private clocksTakenUp = false
  private closed = false

  constructor(
    private readonly services: MatchServices,
    chores: Chores,
  ) {
    const { cluster, time } = services
    this.returnedAt = time.now()
    cluster.on('absence', () => {
      this.returnedAt = time.now()
      this.clocksTakenUp = false
    })
    cluster.hear('advanced', (id) => this.places.has(id) && this.visit(id, (live) => live.sync()))
    cluster.hear('rebilled', (id) => this.rebillHere(id))
    cluster.hear('calledOff', (id) => this.aside.delete(id) && this.rebillHere(id))
    cluster.hear('playerChanged', (player) => this.rebillMatchesOf(player))
    chores.every(TIDY_MS, 'tidy the hall', () => this.tidy())
    chores.every(CATCH_UP_MS, 'catch up with other nodes', () => this.catchUp())
    chores.every(CATCH_UP_MS, 'take up running clocks', () => this.takeUpClocks())
  }

  get absentUntil() {
    return Math.max(this.returnedAt, this.services.store.journal.failedAt)
  }

  get size() {
    return this.places.size
  }

  /** Lends a match to a task, loading it if need be. */
  async visit<T>(id: string, task: (live: LiveMatch) => Promise<T>): Promise<T> {
    if (this.closed) throw new Outage()
    if (this.aside.has(id)) throw setAsideRefusal()
    const place = this.places.get(id) ?? this.load(id)
    place.visitors++
    try {
      place.live ??= await place.loading
      return await task(place.live)
    } finally {
      if (--place.visitors === 0 && !place.live) this.places.delete(id)
    }
  }

  /** Takes in a match that has just been stored, to save reading it back. */
  welcome(match: Match, billing: Billing) {
    const { id } = match.charter
    if (this.places.has(id)) return
    const live = new LiveMatch(this.services, this, match, billing)
    this.places.set(id, { loading: Promise.resolve(live), live, visitors: 0 })
  }

  /** Sets a match's clock and bots going, which need no viewer. `by` began it for the others. */
  begin(id: string, by?: string) {
    const { nudges } = this.services.audience
    return this.visit(id, (live) =>
      live.inTurn(() => (by ? nudges.begun(live.match, by) : nudges.changed(live.match))),
    )
  }

  /** Shows every node's viewers a change made outside the log. */
  rebill(id: string) {
    this.services.cluster.tell('rebilled', id)
    return this.rebillHere(id)
  }

  playerChanged(player: string) {
    this.services.cluster.tell('playerChanged', player)
    return this.rebillMatchesOf(player)
  }

  /** Stops a match whose rules threw, and nothing else. Its log stays as it is. */
  setAside(id: string, fault: unknown) {
    const { log, store, audience } = this.services
    const refusal = setAsideRefusal()
    if (this.aside.has(id)) return refusal
    this.aside.add(id)
    this.places.delete(id)
    log.error({ err: fault, match: id }, 'a match was set aside')
    audience.sendHalt(id, refusal.problem)
    // The store logs its own failure, and the next start tries again.
    store.releasePlayers(id).catch(() => {})
    return refusal
  }

  /** Logs what ends a match, or a seat's part in it. One that is set aside is called off instead. */
  async end(id: string, judge: (match: Match) => Judgement, mayCallOff = async () => true) {
    try {
      await this.visit(id, (live) => live.submit(judge))
    } catch (error) {
      if (!this.aside.has(id) || !(await mayCallOff())) throw error
      const { store, cluster, time } = this.services
      await store.callOff(id, time.now())
      this.aside.delete(id)
      cluster.tell('calledOff', id)
      await this.forEach([id], () => this.rebillHere(id))
    }
  }

  /** Takes no more work, and finishes what it has. */
  async close() {
    this.closed = true
    const places = [...this.places.values()]
    await Promise.allSettled(places.map(async ({ loading }) => (await loading).close()))
  }

  private load(id: string): Place {
    const loading = LiveMatch.load(this.services, this, id).catch((error) => {
      throw error instanceof Refusal ? error : this.setAside(id, error)
    })
    const place = { loading, live: null, visitors: 0 }
    this.places.set(id, place)
    return place
  }

  private loaded() {
    return [...this.places.values()].flatMap(({ live }) => live ?? [])
  }

  private async rebillHere(id: string) {
    if (!this.places.has(id) && !this.services.audience.isWatched(id)) return
    await this.visit(id, (live) => live.rebill())
  }

  private async rebillMatchesOf(player: string) {
    const theirs = this.loaded().filter(({ match }) => match.players.includes(player))
    await Promise.all(theirs.map(({ id }) => this.rebillHere(id)))
  }

  /** Works through matches a few at a time, and passes over any that was set aside. */
  async forEach(ids: string[], task: (id: string) => Promise<unknown>) {
    const tolerant = (id: string) =>
      task(id).catch((error) => {
        if (!this.aside.has(id)) throw error
      })
    await pMap(ids, tolerant, { concurrency: AT_ONCE })
  }

  /** After a start or a lost node, clocks must run even in matches that nobody comes back to. */
  private async takeUpClocks() {
    if (this.clocksTakenUp) return
    const since = this.returnedAt
    await this.forEach(await this.services.store.onTheClock(), (id) => this.begin(id))
    this.clocksTakenUp = since === this.returnedAt
  }

  /** News between nodes can be lost, so the logs themselves are checked now and then. */
  private async catchUp() {
    const { cluster, store } = this.services
    if (cluster.alone && this.clocksTakenUp) return
    const open = this.loaded().flatMap(({ match }) => (match.result ? [] : [match]))
    await this.forEach(await store.overtaken(open), (id) => this.visit(id, (live) => live.sync()))
  }

  private tidy() {
    for (const [id, { live, visitors }] of this.places) {
      if (!live || visitors > 0 || live.busy) continue
      if (!live.match.result && (timedDeadline(live.match) || this.services.audience.isWatched(id)))
        continue
      this.places.delete(id)
      live.close()
    }
  }
}
