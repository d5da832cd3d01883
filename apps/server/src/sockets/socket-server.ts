import type { Server as HttpServer } from 'node:http'
import type { Duplex } from 'node:stream'
import {
  type Answer,
  CLIENT_EVENTS,
  type ClientEventName,
  MAX_MESSAGE_BYTES,
  type Payload,
  type ServerEvents,
} from '@wandplay/protocol'
import { quote } from '@wandplay/rules'
import { type DefaultEventsMap, Server, type Socket } from 'socket.io'
import type { ZodType } from 'zod'
import { identify } from '../players/identity.ts'
import { type Caller, playerRoom, sessionRoom } from '../players/sessions.ts'
import { asRefusal, checked, Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'

interface SocketData {
  player: Caller | null
}

export type Io = Server<DefaultEventsMap, ServerEvents, DefaultEventsMap, SocketData>
export type ClientSocket = Socket<DefaultEventsMap, ServerEvents, DefaultEventsMap, SocketData>

export type Handlers = {
  [Name in ClientEventName]: (
    socket: ClientSocket,
    payload: Payload<Name>,
  ) => Promise<Name extends 'watch' ? Answer<Name> : void>
}

const SCHEMAS: { [Name in ClientEventName]: ZodType<Payload<Name>> } = CLIENT_EVENTS

export function createSocketServer(http: HttpServer) {
  const io: Io = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    // A phone that has gone quiet should be noticed within a round or so.
    pingInterval: 10_000,
    pingTimeout: 10_000,
  })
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

const isClientEvent = (name: unknown): name is ClientEventName =>
  typeof name === 'string' && Object.hasOwn(CLIENT_EVENTS, name)

/** Checks every event against its schema, and answers every one that asks for an answer. */
export function answerSockets(io: Io, services: Services, handlers: Handlers) {
  const { log } = services

  const handle = <Name extends ClientEventName>(socket: ClientSocket, name: Name, input: unknown) =>
    handlers[name](socket, checked(SCHEMAS[name], input ?? {}))

  async function answer(socket: ClientSocket, name: unknown, input: unknown) {
    try {
      if (isClientEvent(name)) return { ok: true, ...(await handle(socket, name, input)) }
      const known = Object.keys(CLIENT_EVENTS).join(', ')
      throw new Refusal(404, 'request.not_found', `${quote(name)} is not one of ${known}.`)
    } catch (error) {
      return { ok: false, error: asRefusal(error, log).problem }
    }
  }

  io.use(async (socket, next) => {
    const { headers, auth } = socket.handshake
    try {
      socket.data.player = await identify(services, headers, auth.token)
      next()
    } catch (error) {
      const { problem } = asRefusal(error, log)
      next(Object.assign(new Error(problem.message), { data: problem }))
    }
  })

  io.on('connection', (socket) => {
    const { player } = socket.data
    if (player) socket.join([playerRoom(player.id), sessionRoom(player.session)])
    // Socket.IO passes a client's event called "error" to the emitter, which throws if unheard.
    socket.on('error', () => {})
    socket.onAny(async (name, ...args) => {
      const acknowledge = typeof args.at(-1) === 'function' ? args.pop() : undefined
      const outcome = await answer(socket, name, args[0])
      acknowledge?.(outcome)
    })
  })
}
