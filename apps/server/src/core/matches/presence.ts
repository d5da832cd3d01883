import { EventEmitter } from 'node:events'
import type { Cluster } from '../../platform/cluster/cluster.ts'
import { Headcount } from '../../platform/cluster/headcount.ts'
import type { ClientSocket, Io } from '../../platform/sockets/socket-server.ts'

/** A room, so that a socket which goes away leaves it. */
const LOOKING = 'looking:'
const keyOf = (match: string, player: string) => `${match} ${player}`

/** Which players have which matches before their eyes, on all nodes together. */
export class Presence extends EventEmitter<{ changed: [match: string] }> {
  private readonly tabs: Headcount

  constructor(io: Io, cluster: Cluster) {
    super()
    const flush = () => {
      for (const key of this.tabs.flush()) this.emit('changed', key.slice(0, key.indexOf(' ')))
    }
    this.tabs = new Headcount(cluster, 'looking', flush)
    const count = (change: number) => (room: string) => {
      if (room.startsWith(LOOKING)) this.tabs.count(room.slice(LOOKING.length), change)
    }
    io.sockets.adapter.on('join-room', count(+1)).on('leave-room', count(-1))
  }

  set(socket: ClientSocket, match: string, looking: boolean) {
    const { player } = socket.data
    if (!player) return
    const room = LOOKING + keyOf(match, player.id)
    if (looking && socket.connected) socket.join(room)
    else socket.leave(room)
  }

  has(match: string, player: string) {
    return this.tabs.of(keyOf(match, player)) > 0
  }
}
