import { EventEmitter } from 'node:events'
import type { ChatLine, InboxLine, Room, View } from '../packages/protocol/src/index.ts'
import type { Actor } from './stage.ts'

/** A promise that the server broke. */
export class Finding extends Error {}
export class LostMove extends Finding {}

/** What one player or spectator was told in one duel. */
export interface Testimony {
  player: Actor
  match: string
  acknowledged: { round: number; move: unknown }[]
  resigned: boolean
  /** A rated or tournament duel, whose gallery is closed to this player. */
  atStake?: boolean
  /** The view at the end, as the events built it up. */
  last: View | null
}

/** All that the players were told, kept where no crash of a server can reach it. */
export class Ledger extends EventEmitter<{ acknowledged: []; answered: []; 'season due': [] }> {
  readonly testimonies: Testimony[] = []
  readonly finished = new Set<string>()
  /** The acknowledged lines of each room, with somebody who may read it. */
  readonly said = new Map<Room, { reader: Actor; texts: string[] }>()
  /** Each line that reached a socket, and with no `line` each reading of a gallery. */
  readonly heard: { actor: Actor; room: string; line?: ChatLine; socket?: string; at: number }[] =
    []
  readonly notices: { actor: Actor; notice: InboxLine }[] = []
  readonly counts = {
    'moves acknowledged': 0,
    'moves resent': 0,
    'sockets dropped': 0,
    'lines resent': 0,
    'server kills': 0,
    'server stops': 0,
    'PostgreSQL crashes': 0,
    'long locks': 0,
    'outages longer than a clock': 0,
  }

  open(player: Actor, match: string) {
    const testimony: Testimony = { player, match, acknowledged: [], resigned: false, last: null }
    this.testimonies.push(testimony)
    return testimony
  }

  acknowledge(testimony: Testimony, round: number, move: unknown) {
    testimony.acknowledged.push({ round, move })
    this.counts['moves acknowledged']++
    this.emit('acknowledged')
  }
}
