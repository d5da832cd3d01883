import type { Server as HttpServer } from 'node:http'
import type { Duplex } from 'node:stream'
import type { ServerEvents } from '@wandplay/protocol'
import { type DefaultEventsMap, Server, type ServerOptions, type Socket } from 'socket.io'
import { Decoder, Encoder, type Packet } from 'socket.io-parser'
import type { Caller } from '../http/caller.ts'
import type { Asker } from '../workers/fair-queue.ts'
import { spliced } from '../workers/written.ts'
import { bundleWrites } from './bundling.ts'

interface SocketData {
  player: Caller | null
  asker: Asker
  /** How many of its `watch` events are at the gate. */
  watchesWaiting: number
}

export type Io = Server<DefaultEventsMap, ServerEvents, DefaultEventsMap, SocketData>
export type ClientSocket = Socket<DefaultEventsMap, ServerEvents, DefaultEventsMap, SocketData>
export type Transport = ClientSocket['conn']

export const playerRoom = (id: string) => `player:${id}`
export const sessionRoom = (session: string) => `session:${session}`

/** Those on this node. */
export const socketsIn = ({ sockets: { adapter, sockets } }: Io, room: string) =>
  [...(adapter.rooms.get(room) ?? [])]
    .map((id) => sockets.get(id))
    .filter((socket) => socket !== undefined)

/** Among several nodes, players must notice within a quick round that theirs has vanished. */
export const CLUSTER_PINGS = { pingInterval: 3000, pingTimeout: 4000 }

/** Nothing that this server sends is binary, so a packet is one string. */
class SplicingEncoder extends Encoder {
  override encode(packet: Packet) {
    return [spliced(() => super.encode(packet)[0])]
  }
}

export function createSocketServer(http: HttpServer, adapter?: ServerOptions['adapter']) {
  const io: Io = new Server(http, {
    adapter,
    parser: { Encoder: SplicingEncoder, Decoder },
    serveClient: false,
    // Past this the connection is closed. Below it, an event that is too large gets an answer.
    maxHttpBufferSize: 1024 * 1024,
    connectTimeout: 10_000,
    // A phone that has gone quiet should be noticed within a round or so.
    pingInterval: 10_000,
    pingTimeout: 10_000,
  })
  bundleWrites(io.engine)
  const upgraded = new Set<Duplex>()
  http.on('upgrade', (_, wire) => {
    upgraded.add(wire.once('close', () => upgraded.delete(wire)))
  })

  /** Drops the transports, which, unlike a disconnect, tells clients to come back. */
  function hangUp() {
    io.engine.close()
    // A sleeping phone would never answer a polite close.
    for (const wire of upgraded) wire.destroy()
  }
  return { io, hangUp }
}
