import type { Server as HttpServer } from 'node:http'
import type { Duplex } from 'node:stream'
import type { ServerEvents } from '@wandplay/protocol'
import { type DefaultEventsMap, Server, type ServerOptions, type Socket } from 'socket.io'
import type { Caller } from '../players/sessions.ts'
import { bundleWrites } from './bundling.ts'

interface SocketData {
  player: Caller | null
}

export type Io = Server<DefaultEventsMap, ServerEvents, DefaultEventsMap, SocketData>
export type ClientSocket = Socket<DefaultEventsMap, ServerEvents, DefaultEventsMap, SocketData>
export type Transport = ClientSocket['conn']

/** Among several nodes, players must notice within a quick round that theirs has vanished. */
export const CLUSTER_PINGS = { pingInterval: 3000, pingTimeout: 4000 }

export function createSocketServer(http: HttpServer, adapter?: ServerOptions['adapter']) {
  const io: Io = new Server(http, {
    adapter,
    serveClient: false,
    // Past this the connection is closed. Below it, an event that is too large gets an answer.
    maxHttpBufferSize: 1024 * 1024,
    connectTimeout: 10_000,
    // A phone that has gone quiet should be noticed within a round or so.
    pingInterval: 10_000,
    pingTimeout: 10_000,
  })
  bundleWrites(io)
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
