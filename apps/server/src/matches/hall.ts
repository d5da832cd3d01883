import type { Chores } from '../chores.ts'
import { unavailable } from '../refusal.ts'
import { LiveMatch, type MatchServices } from './live-match.ts'

export const TIDY_MS = 10_000

interface Place {
  loading: Promise<LiveMatch>
  live: LiveMatch | null
  visitors: number
}

/** The matches in this server's memory: one copy of each, for as long as it is needed. */
export class Hall {
  private readonly places = new Map<string, Place>()
  private closed = false

  constructor(
    private readonly services: MatchServices,
    chores: Chores,
  ) {
    chores.every(TIDY_MS, 'tidy the hall', () => this.tidy())
  }

  /** Lends a match to a task, loading it if need be. */
  async visit<T>(id: string, task: (live: LiveMatch) => Promise<T>): Promise<T> {
    if (this.closed) throw unavailable()
    const place = this.places.get(id) ?? this.load(id)
    place.visitors++
    try {
      place.live ??= await place.loading
      return await task(place.live)
    } finally {
      if (--place.visitors === 0 && !place.live) this.places.delete(id)
    }
  }

  /** Sets a match's clock and bots going, which need no viewer. */
  begin(id: string) {
    return this.visit(id, (live) => live.inTurn(() => {}))
  }

  /** Gives every running clock a fresh start, so that nobody pays for the server's absence. */
  async resume() {
    const ids = await this.services.store.onTheClock()
    await Promise.all(ids.map((id) => this.visit(id, (live) => live.resume())))
  }

  async playerChanged(player: string) {
    const ids = [...this.places].flatMap(([id, { live }]) =>
      live?.match.players.includes(player) ? [id] : [],
    )
    await Promise.all(ids.map((id) => this.visit(id, (live) => live.rebill())))
  }

  /** Takes no more work, and finishes what it has. */
  async close() {
    this.closed = true
    const places = [...this.places.values()]
    await Promise.allSettled(places.map(async ({ loading }) => (await loading).close()))
  }

  private load(id: string): Place {
    const place = { loading: LiveMatch.load(this.services, id), live: null, visitors: 0 }
    this.places.set(id, place)
    return place
  }

  private tidy() {
    for (const [id, { live, visitors }] of this.places) {
      if (!live || visitors > 0 || live.busy) continue
      const { result, turn } = live.match
      if (!result && (turn?.deadline || this.services.audience.isWatched(id))) continue
      this.places.delete(id)
      live.close()
    }
  }
}
