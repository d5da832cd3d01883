import { EventEmitter } from 'node:events'
import type { Wandplay } from '../packages/client/src/index.ts'
import type { View } from '../packages/protocol/src/index.ts'

/** A promise that the server broke. */
export class Finding extends Error {}
export class LostMove extends Finding {}

/** What one player was told in one duel. */
export interface Testimony {
  player: Wandplay
  match: string
  acknowledged: { round: number; move: unknown }[]
  resigned: boolean
  /** The view at the end, as the events built it up. */
  last: View | null
}

/** All that the players were told, kept where no crash of a server can reach it. */
export class Ledger extends EventEmitter<{ acknowledged: [Wandplay] }> {
  readonly testimonies: Testimony[] = []
  readonly finished = new Set<string>()
  readonly counts = {
    'moves acknowledged': 0,
    'moves resent': 0,
    'sockets dropped': 0,
    'server kills': 0,
    'server stops': 0,
    'PostgreSQL crashes': 0,
    'long locks': 0,
    'outages longer than a clock': 0,
  }

  open(player: Wandplay, match: string) {
    const testimony: Testimony = { player, match, acknowledged: [], resigned: false, last: null }
    this.testimonies.push(testimony)
    return testimony
  }

  acknowledge(testimony: Testimony, round: number, move: unknown) {
    testimony.acknowledged.push({ round, move })
    this.counts['moves acknowledged']++
    this.emit('acknowledged', testimony.player)
  }
}
