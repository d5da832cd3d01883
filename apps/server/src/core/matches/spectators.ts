import type { Cluster } from '../../platform/cluster/cluster.ts'
import { Headcount } from '../../platform/cluster/headcount.ts'
import type { Io } from '../../platform/sockets/socket-server.ts'

/** Which players are in each match's gallery, on all nodes together. */
export class Spectators {
  private readonly tabs: Headcount
  /** By room and socket. A socket may speak for someone else by the time that it leaves. */
  private readonly entered = new Map<string, string>()

  /** `gallery` begins the name of every gallery's room. */
  constructor(io: Io, cluster: Cluster, gallery: string) {
    this.tabs = new Headcount(cluster, 'spectators')
    io.sockets.adapter.on('join-room', (room: string, socket: string) => {
      const player = room.startsWith(gallery) && io.sockets.sockets.get(socket)?.data.player
      if (!player) return
      const key = `${room.slice(gallery.length)} ${player.id}`
      this.entered.set(`${room} ${socket}`, key)
      this.tabs.count(key, +1)
    })
    io.sockets.adapter.on('leave-room', (room: string, socket: string) => {
      const key = room.startsWith(gallery) && this.entered.get(`${room} ${socket}`)
      if (!key) return
      this.entered.delete(`${room} ${socket}`)
      this.tabs.count(key, -1)
    })
  }

  /** Each player's number of tabs there. */
  at(match: string) {
    const keys = this.tabs.keys().filter((key) => key.startsWith(`${match} `))
    return new Map(keys.map((key) => [key.slice(match.length + 1), this.tabs.of(key)]))
  }

  flush() {
    this.tabs.flush()
  }
}
