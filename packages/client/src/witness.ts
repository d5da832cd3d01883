import type { View } from '@wandplay/protocol'
import type { Sighting } from '@wandplay/rules/proof'

/** Keeps sightings for longer than the client lives. Under one key, the first stands. */
export interface SightingStore {
  keep(match: string, key: string, sighting: Sighting): void
  read(match: string): Sighting[]
}

function keyOf(sighting: Sighting): string {
  if (sighting.of === 'reveal') return `reveal ${sighting.played.round}`
  if (sighting.of === 'entropy') return `entropy ${sighting.value}`
  return 'seat' in sighting ? `${sighting.of} ${sighting.round} ${sighting.seat}` : sighting.of
}

/** Remembers what the server committed to during a match, for `checkSightings` at its end. */
export class Witness {
  private readonly noted = new Map<string, Sighting>()

  constructor(
    private readonly match: string,
    private readonly store?: SightingStore,
  ) {}

  /** With those from before a reload and from other tabs, so some come twice. */
  sightings(): Sighting[] {
    return [...(this.store?.read(this.match) ?? []), ...this.noted.values()]
  }

  see({ status, seedHash, opening, round, seals }: View) {
    if (status === 'over') return
    this.note({ of: 'seed', seedHash, round })
    // Until every seat is taken, a newcomer's rank can still change the opening.
    if (status === 'playing') this.note({ of: 'opening', scene: opening })
    for (const [seat, seal] of seals.entries()) {
      if (seal) this.note({ of: 'seal', round, seat, seal })
    }
  }

  note(sighting: Sighting) {
    const key = keyOf(sighting)
    if (this.noted.has(key)) return
    this.noted.set(key, sighting)
    this.store?.keep(this.match, key, sighting)
  }
}
