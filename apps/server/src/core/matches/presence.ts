import { EventEmitter } from 'node:events'
import { Headcount } from '../../platform/cluster/headcount.ts'
import type { Holdings } from '../../platform/cluster/holdings.ts'
import type { ClientSocket, Io } from '../../platform/sockets/socket-server.ts'

/** A room, so that a socket which goes away leaves it. */
const LOOKING = 'looking:'

/** Which players have which matches before their eyes, on all the nodes that hold them. */
export class Presence extends EventEmitter<{ changed: [match: string] }> {
  private readonly tabs: Headcount

  constructor(io: Io, holdings: Holdings) {
    super()
    const flush = () => {
      for (const match of this.tabs.flush()) this.emit('changed', match)
    }
    this.tabs = new Headcount(holdings, 'looking', flush)
    const count = (change: number) => (room: string) => {
      if (!room.startsWith(LOOKING)) return
      const [match = '', player = ''] = room.slice(LOOKING.length).split(' ')
      this.tabs.count(match, player, change)
    }
    io.sockets.adapter.on('join-room', count(+1)).on('leave-room', count(-1))
  }

  set(socket: ClientSocket, match: string, looking: boolean) {
    const { player } = socket.data
    if (!player) return
    const room = `${LOOKING}${match} ${player.id}`
    if (looking && socket.connected) socket.join(room)
    else socket.leave(room)
  }

  has(match: string, player: string) {
    return this.tabs.of(match, player) > 0
  }

  anyElsewhere(match: string) {
    return this.tabs.anyElsewhere(match)
  }
}
