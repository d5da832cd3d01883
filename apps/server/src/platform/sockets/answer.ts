import type { IncomingHttpHeaders } from 'node:http'
import {
  type Answers,
  CLIENT_EVENTS,
  type ClientEventName,
  MAX_MESSAGE_BYTES,
  type Payload,
} from '@wandplay/protocol'
import { quote } from '@wandplay/rules'
import type { ZodType } from 'zod'
import { addressOf } from '../http/address.ts'
import type { Guards } from '../http/app.ts'
import type { Caller } from '../http/caller.ts'
import { asRefusal } from '../http/errors.ts'
import { assertShallow, tooLarge } from '../runtime/message.ts'
import { checked, Refusal } from '../runtime/refusal.ts'
import { guardAgainstCrowding } from './crowding.ts'
import type { ClientSocket, Io } from './socket-server.ts'
import { playerRoom, sessionRoom } from './socket-server.ts'

export type Handlers = {
  [Name in ClientEventName]?: (
    socket: ClientSocket,
    payload: Payload<Name>,
  ) => Promise<Name extends keyof Answers ? Answers[Name] : void>
}

const SCHEMAS: { [Name in ClientEventName]: ZodType<Payload<Name>> } = CLIENT_EVENTS

const OK = { ok: true }

/** These go round the gate. Each match takes its own moves one at a time, and `time` costs nothing. */
const UNGATED = new Set<ClientEventName>([
  'move',
  'answer',
  'resign',
  'abort',
  'rule',
  'dice',
  'time',
])

/** A player with more events than this under way waits at the gate, with moves too. */
const BURST = 32

const isClientEvent = (name: unknown): name is ClientEventName =>
  typeof name === 'string' && Object.hasOwn(CLIENT_EVENTS, name)

interface Identities {
  identify(headers: IncomingHttpHeaders, token: unknown): Promise<Caller | null>
  /** Comes before each event sent with an API token. */
  assertUnrevoked(socket: ClientSocket): Promise<void>
}

/** Checks every event against its schema, and answers every one that asks for an answer. */
export function answerSockets(
  { io, log, limits, metrics, settings, gate }: Guards & { io: Io },
  handlers: Handlers,
  { identify, assertUnrevoked }: Identities,
) {
  const unanswered = Object.keys(CLIENT_EVENTS).find((name) => !(name in handlers))
  if (unanswered) throw new Error(`No feature answers the event ${unanswered}`)
  const assertRoomFor = guardAgainstCrowding(io, settings)

  const underWay = new Map<string, number>()
  function count({ data, id }: ClientSocket, change: number) {
    const sender = data.player?.id ?? id
    const events = (underWay.get(sender) ?? 0) + change
    if (events > 0) underWay.set(sender, events)
    else underWay.delete(sender)
    return events
  }

  /** A move must not overtake a `watch`, or its sender would miss what it causes. */
  async function throughGate({ data }: ClientSocket, event: ClientEventName) {
    const watches = Number(event === 'watch')
    data.watchesWaiting += watches
    try {
      return await gate.enter(data.asker)
    } finally {
      data.watchesWaiting -= watches
    }
  }

  function handle<Name extends ClientEventName>(socket: ClientSocket, name: Name, input: unknown) {
    assertShallow(input)
    if (Buffer.byteLength(JSON.stringify(input)) > MAX_MESSAGE_BYTES) throw tooLarge()
    return handlers[name]?.(socket, checked(SCHEMAS[name], input))
  }

  async function answer(socket: ClientSocket, name: unknown, input: unknown) {
    const event = isClientEvent(name) ? name : 'unknown'
    let leaveGate: (() => void) | undefined
    const bursting = count(socket, +1) > BURST
    try {
      await limits.spend('messages', socket.id)
      if (event === 'unknown') {
        const known = Object.keys(CLIENT_EVENTS).join(', ')
        throw new Refusal('request.not_found', `${quote(name)} is not one of ${known}.`)
      }
      const behindWatch = event !== 'time' && socket.data.watchesWaiting > 0
      if (bursting || behindWatch || !UNGATED.has(event)) {
        leaveGate = await throughGate(socket, event)
      }
      if (socket.data.player?.byApiToken) await assertUnrevoked(socket)
      const answered = await handle(socket, event, input ?? {})
      metrics.events.inc({ event, outcome: 'ok' })
      return answered ? { ok: true, ...answered } : OK
    } catch (error) {
      const { problem } = asRefusal(error, log)
      metrics.events.inc({ event, outcome: problem.code })
      return { ok: false, error: problem }
    } finally {
      leaveGate?.()
      count(socket, -1)
    }
  }

  io.use(async (socket, next) => {
    const { headers, auth } = socket.handshake
    try {
      assertRoomFor(socket.conn)
      // A browser cannot keep its cookie out of a WebSocket, so an overlay asks us to overlook it.
      socket.data.player = auth.spectator ? null : await identify(headers, auth.token)
      socket.data.asker = [addressOf(socket.request, settings), socket.data.player?.id ?? '']
      socket.data.watchesWaiting = 0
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
