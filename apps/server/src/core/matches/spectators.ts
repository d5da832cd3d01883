import { Headcount } from '../../platform/cluster/headcount.ts'
import type { Holdings } from '../../platform/cluster/holdings.ts'
import type { Io } from '../../platform/sockets/socket-server.ts'

/** Which players are in each match's gallery, on all the nodes that hold it. */
export class Spectators {
  private readonly tabs: Headcount
  /** By room and socket. A socket may speak for someone else by the time that it leaves. */
  private readonly entered = new Map<string, string>()

  /** `gallery` begins the name of every gallery's room. */
  constructor(io: Io, holdings: Holdings, gallery: string) {
    this.tabs = new Headcount(holdings, 'spectators')
    io.sockets.adapter.on('join-room', (room: string, socket: string) => {
      const player = room.startsWith(gallery) && io.sockets.sockets.get(socket)?.data.player
      if (!player) return
      this.entered.set(`${room} ${socket}`, player.id)
      this.tabs.count(room.slice(gallery.length), player.id, +1)
    })
    io.sockets.adapter.on('leave-room', (room: string, socket: string) => {
      const player = room.startsWith(gallery) && this.entered.get(`${room} ${socket}`)
      if (!player) return
      this.entered.delete(`${room} ${socket}`)
      this.tabs.count(room.slice(gallery.length), player, -1)
    })
  }

  /** Each player's number of tabs there. */
  at(match: string) {
    return new Map(this.tabs.keys(match).map((player) => [player, this.tabs.of(match, player)]))
  }

  flush() {
    this.tabs.flush()
  }
}
