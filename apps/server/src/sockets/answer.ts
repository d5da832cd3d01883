import {
  type Answer,
  CLIENT_EVENTS,
  type ClientEventName,
  MAX_MESSAGE_BYTES,
  type Payload,
} from '@wandplay/protocol'
import { quote } from '@wandplay/rules'
import type { ZodType } from 'zod'
import { addressOf } from '../http/address.ts'
import { assertShallow, tooLarge } from '../http/message.ts'
import { identify } from '../players/identity.ts'
import { playerRoom, sessionRoom } from '../players/sessions.ts'
import { asRefusal, checked, Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'
import { guardAgainstCrowding } from './crowding.ts'
import { assertUnrevoked } from './revocation.ts'
import type { ClientSocket } from './socket-server.ts'

export type Handlers = {
  [Name in ClientEventName]: (
    socket: ClientSocket,
    payload: Payload<Name>,
  ) => Promise<Name extends 'watch' ? Answer<Name> : void>
}

const SCHEMAS: { [Name in ClientEventName]: ZodType<Payload<Name>> } = CLIENT_EVENTS

const OK = { ok: true }

/** These never wait at the gate. Each match takes its own one at a time. */
const MOVES = new Set<ClientEventName>(['move', 'answer', 'resign', 'rule', 'dice'])

const isClientEvent = (name: unknown): name is ClientEventName =>
  typeof name === 'string' && Object.hasOwn(CLIENT_EVENTS, name)

/** Checks every event against its schema, and answers every one that asks for an answer. */
export function answerSockets(services: Services, handlers: Handlers) {
  const { io, log, limits, metrics, settings, gate } = services
  const assertRoomFor = guardAgainstCrowding(io, settings)

  function handle<Name extends ClientEventName>(socket: ClientSocket, name: Name, input: unknown) {
    assertShallow(input)
    if (Buffer.byteLength(JSON.stringify(input)) > MAX_MESSAGE_BYTES) throw tooLarge()
    return handlers[name](socket, checked(SCHEMAS[name], input))
  }

  async function answer(socket: ClientSocket, name: unknown, input: unknown) {
    const event = isClientEvent(name) ? name : 'unknown'
    let leaveGate: (() => void) | undefined
    try {
      await limits.spend('messages', socket.id)
      if (event === 'unknown') {
        const known = Object.keys(CLIENT_EVENTS).join(', ')
        throw new Refusal(404, 'request.not_found', `${quote(name)} is not one of ${known}.`)
      }
      if (!MOVES.has(event)) leaveGate = await gate.enter(socket.data.asker)
      if (socket.data.player?.byApiToken) await assertUnrevoked(services, socket)
      const answered = await handle(socket, event, input ?? {})
      metrics.events.inc({ event, outcome: 'ok' })
      return answered ? { ok: true, ...answered } : OK
    } catch (error) {
      const { problem } = asRefusal(error, log)
      metrics.events.inc({ event, outcome: problem.code })
      return { ok: false, error: problem }
    } finally {
      leaveGate?.()
    }
  }

  io.use(async (socket, next) => {
    const { headers, auth } = socket.handshake
    try {
      assertRoomFor(socket.conn)
      // A browser cannot keep its cookie out of a WebSocket, so an overlay asks us to overlook it.
      socket.data.player = auth.spectator ? null : await identify(services, headers, auth.token)
      socket.data.asker = [addressOf(socket.request, settings), socket.data.player?.id ?? '']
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
