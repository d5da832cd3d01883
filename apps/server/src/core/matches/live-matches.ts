import type { Player } from '@wandplay/protocol'
import { isWaiting, type Judgement, type Match } from '@wandplay/rules/match'
import pMap from 'p-map'
import type { Platform } from '../../platform/platform.ts'
import { Outage, Refusal } from '../../platform/runtime/refusal.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import { jsonOf } from '../../platform/workers/written.ts'
import type { MatchDetails } from './details.ts'
import { type Holder, LiveMatch, type MatchServices } from './live-match.ts'
import { seatedIn } from './origin.ts'
import { timedDeadline } from './timekeeper.ts'
import { partiesTo } from './turn-hints.ts'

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
    'match.set_aside',
    'The server hit a fault in this duel, and has set it aside. Its duelists, game master or organiser can call it off.',
  )

/** The matches in this server's memory: one copy of each, for as long as it is needed. */
export class LiveMatches implements Holder {
  /** When this server started, lost a peer, or got its database back. */
  private returnedAt: number
  private readonly places = new Map<string, Place>()
  /** Until a restart, which may bring the fix. */
  private readonly aside = new Set<string>()
  private clocksTakenUp = false
  private closed = false

  readonly advanced
  private readonly tellOthers

  constructor(
    private readonly services: MatchServices & Pick<Platform, 'db' | 'chores' | 'holdings'>,
  ) {
    const { cluster, holdings, time, chores } = services
    this.returnedAt = time.now()
    cluster.on('absence', () => {
      this.returnedAt = time.now()
      this.clocksTakenUp = false
    })
    this.advanced = holdings.channel(
      'advanced',
      (id) => this.places.has(id) && this.use(id, (live) => live.sync()),
    )
    this.tellOthers = {
      details: holdings.hint('details', (id) => this.refreshHere(id)),
      player: cluster.channel('player', (player: string) => this.refreshMatchesOf(player)),
      // Any node may have set it aside.
      calledOff: cluster.channel(
        'called off',
        (id: string) => this.aside.delete(id) && this.refreshHere(id),
      ),
    }
    holdings.keep(() => this.places.keys())
    // Both may have let go at once. A failure is an outage, after which all clocks are taken up.
    holdings.on('inherited', (id) => this.places.has(id) || this.begin(id).catch(() => {}))
    services.audience.presence.on('changed', (id) => {
      if (services.audience.presence.anyElsewhere(id)) this.letGoIfIdle(id)
      this.muster(id)
    })
    chores.every(TIDY_MS, 'let go of idle matches', () => this.tidy())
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
  async use<T>(id: string, task: (live: LiveMatch) => Promise<T>): Promise<T> {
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

  /** Looks at a match as it stands on any node. */
  read<T>(id: string, look: (live: LiveMatch) => T): Promise<T> {
    return this.use(id, (live) => live.read(() => look(live)))
  }

  /** A viewer's whole view, as JSON. */
  view(id: string, viewer: Player | null, asking: { asker: Asker; linkBase: string }) {
    const { audience } = this.services
    return this.use(id, (live) =>
      live.readWhole(asking.asker, () => jsonOf(audience.viewFor(live, viewer, asking.linkBase))),
    )
  }

  /** Takes in a match that has just been stored, to save reading it back. */
  async add(match: Match, details: MatchDetails) {
    const { id } = match.charter
    await this.services.holdings.take(id)
    if (this.places.has(id)) return
    const live = new LiveMatch(this.services, this, match, details)
    this.places.set(id, { loading: Promise.resolve(live), live, visitors: 0 })
  }

  /** Sets a match's clock and bots going, which need no viewer. `by` began it for the others. */
  begin(id: string, by?: string) {
    const { turnHints } = this.services.audience
    return this.use(id, (live) =>
      live.inTurn(() => (by ? turnHints.begun(live.match, by) : turnHints.changed(live.match))),
    )
  }

  /** Shows every node's viewers a change made outside the log. */
  async refreshDetails(id: string) {
    await Promise.all([this.tellOthers.details([id]), this.refreshHere(id)])
  }

  playerChanged(player: string) {
    this.tellOthers.player(player)
    return this.refreshMatchesOf(player)
  }

  /** Stops a match whose rules threw, and nothing else. Its log stays as it is. */
  setAside(id: string, fault: unknown) {
    const { log, audience } = this.services
    const refusal = setAsideRefusal()
    if (this.aside.has(id)) return refusal
    this.aside.add(id)
    this.places.delete(id)
    log.error({ err: fault, match: id }, 'a match was set aside')
    audience.sendHalt(id, refusal.problem)
    // The next start tries again.
    this.services
      .rater()
      .setAside(id)
      .catch((err) => log.warn({ err, match: id }, 'its players could not be freed'))
    return refusal
  }

  /**
   * Logs what ends a match, or a seat's part in it. One that is set aside is called off instead, if
   * the server is asking, or `by` a player who depends on it.
   */
  async end(id: string, judge: (match: Match, details: MatchDetails) => Judgement, by?: string) {
    try {
      await this.use(id, (live) => live.submit((match) => judge(match, live.details)))
    } catch (error) {
      if (!this.aside.has(id) || (by && !(await this.holdsUp(id, by)))) throw error
      const { store, time } = this.services
      await store.callOff(id, time.now())
      this.aside.delete(id)
      this.tellOthers.calledOff(id)
      await this.forEach([id], () => this.refreshHere(id))
    }
  }

  /** Takes no more work, and finishes what it has. */
  async close() {
    this.closed = true
    const places = [...this.places.values()]
    await Promise.allSettled(places.map(async ({ loading }) => (await loading).close()))
  }

  /** Any turn of a waiting match ends with a look at who is there. A failure is logged in it. */
  private muster(id: string) {
    const match = this.places.get(id)?.live?.match
    if (match && isWaiting(match)) this.use(id, (live) => live.inTurn(() => {})).catch(() => {})
  }

  private async originAt(id: string) {
    const { db, originOf } = this.services
    const row = await db.match.findUniqueOrThrow({ where: { id }, select: { origin: true } })
    return originOf(row.origin)
  }

  private async holdsUp(id: string, playerId: string) {
    const { dependsOn = seatedIn } = await this.originAt(id)
    return (await this.services.db.match.count({ where: { ...dependsOn(playerId), id } })) > 0
  }

  private load(id: string): Place {
    // Taken first, so that whatever is logged after the reading is heard of.
    const loading = this.services.holdings
      .take(id)
      .then(() => LiveMatch.load(this.services, this, id))
      .catch((error) => {
        throw error instanceof Refusal ? error : this.setAside(id, error)
      })
    const place = { loading, live: null, visitors: 0 }
    this.places.set(id, place)
    return place
  }

  private loaded() {
    return [...this.places.values()].flatMap(({ live }) => live ?? [])
  }

  private async refreshHere(id: string) {
    if (!this.places.has(id) && !this.services.audience.isWatched(id)) return
    await this.use(id, (live) => live.refreshDetails())
  }

  private async refreshMatchesOf(player: string) {
    // One that is loading may have been read before the change.
    const loads = await Promise.allSettled([...this.places.values()].map(({ loading }) => loading))
    const theirs = loads
      .flatMap((load) => (load.status === 'fulfilled' ? load.value : []))
      .filter(({ match }) => partiesTo(match).includes(player))
    await Promise.all(theirs.map(({ id }) => this.refreshHere(id)))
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
    await this.forEach(await store.overtaken(open), (id) => this.use(id, (live) => live.sync()))
    const parties = open.flatMap(partiesTo).filter((player) => player !== null)
    for (const guest of (await store.heirsOf(parties)).keys()) await this.refreshMatchesOf(guest)
  }

  private tidy() {
    for (const id of this.places.keys()) this.letGoIfIdle(id)
  }

  /** A running clock is left to another node only if a player is there. */
  private letGoIfIdle(id: string) {
    const { audience, holdings } = this.services
    const { live, visitors } = this.places.get(id) ?? {}
    if (!live || visitors || live.busy) return
    const watched = audience.isWatched(id)
    const running = !live.match.result && Boolean(timedDeadline(live.match))
    if ((watched && !live.match.result) || (running && !audience.presence.anyElsewhere(id))) return
    this.places.delete(id)
    live.close()
    if (!watched) holdings.drop(id, { bequeath: running })
  }
}

/** The matches, and those parts of the platform. */
export type MatchesAnd<Part extends keyof Platform> = Pick<Platform, Part> & {
  matches: LiveMatches
}
