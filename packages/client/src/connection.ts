import type {
  Ack,
  Answer,
  AnswerOf,
  CallName,
  ClientEventName,
  Payload,
  Problem,
  ServerEvents,
} from '@wandplay/protocol'
import retry from 'p-retry'
import { io, type Socket } from 'socket.io-client'
import { unreachable, WandplayError } from './error.ts'
import { type AnyInput, type Input, pathOf } from './path.ts'

const ACK_TIMEOUT_MS = 8000
const RETRY_MS = 1000

type ClientEvents = Record<
  ClientEventName,
  (payload: unknown, ack: (answer: unknown) => void) => void
>

export interface ConnectionOptions {
  url: string
  token?: string | undefined
  /** For the server's own pages: go by the cookie, which all tabs share, and hold no token. */
  cookie?: boolean
  /** Be nobody, even in a browser that holds a player's cookie. */
  spectator?: boolean
}

/** The two ways to the server, HTTP and a socket, under one identity. */
export class Connection {
  readonly socket: Socket<ServerEvents, ClientEvents>
  private readonly url: string
  private readonly cookie: boolean
  private readonly spectator: boolean
  private token: string | undefined
  private readonly followers = new Map<string, number>()
  /** Fails each send under way, when the server will not have this socket at all. */
  private readonly sending = new Set<(error: WandplayError) => void>()
  private reopening: ReturnType<typeof setTimeout> | undefined

  constructor({ url, token, cookie = false, spectator = false }: ConnectionOptions) {
    this.spectator = spectator
    this.cookie = cookie
    this.url = url
    this.token = token
    this.socket = io(url, {
      auth: (give) => give(spectator ? { spectator } : { token: this.token }),
      autoConnect: false,
      forceNew: true,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
    })
    // Socket.IO does not come back by itself when the server hangs up, as it does on a sign-out.
    this.socket.on('disconnect', (reason) => {
      if (reason === 'io server disconnect') this.socket.connect()
    })
    // Nor when it is turned away at the door, which may be only because the database is down.
    this.socket.on('connect_error', ({ data }: Error & { data?: Problem }) => {
      if (!data) return
      if (data.retryable) this.reopening = setTimeout(() => this.open(), RETRY_MS)
      else for (const fail of this.sending) fail(new WandplayError(data))
    })
  }

  /** A socket learns who it speaks for when it connects, so an open one starts again. */
  identify(token: string | undefined) {
    if (!this.cookie) this.token = token
    if (this.socket.active) this.socket.disconnect().connect()
  }

  /** Makes one of the API's calls, such as `call('GET /api/matches/:id', { params: { id } })`. */
  async call<Name extends CallName>(name: Name, ...input: Input<Name>): Promise<AnswerOf<Name>> {
    const [method] = name.split(' ')
    const { body = method === 'GET' ? undefined : {} } = (input[0] ?? {}) as AnyInput
    const headers = new Headers()
    if (body) headers.set('content-type', 'application/json')
    if (this.token) headers.set('authorization', `Bearer ${this.token}`)
    const answer = await fetch(new URL(pathOf(name, ...input), this.url), {
      method,
      headers,
      credentials: this.spectator ? 'omit' : 'same-origin',
      body: body && JSON.stringify(body),
    })
      .then(async (response) => ({ ok: response.ok, body: await response.json() }))
      .catch(() => Promise.reject(unreachable()))
    if (answer.ok) return answer.body
    const { error } = answer.body as { error?: Problem }
    throw error ? new WandplayError(error) : unreachable()
  }

  open() {
    if (!this.socket.active) this.socket.connect()
  }

  async send<Name extends ClientEventName>(name: Name, payload: Payload<Name>) {
    this.open()
    const ack = await new Promise<Ack<Name>>((resolve, fail) => {
      this.sending.add(fail)
      this.socket
        .timeout(ACK_TIMEOUT_MS)
        .emitWithAck<ClientEventName>(name, payload)
        .then(
          (answer) => resolve(answer as Ack<Name>),
          () => fail(unreachable()),
        )
        .finally(() => this.sending.delete(fail))
    })
    if (!ack.ok) throw new WandplayError(ack.error)
    return ack as Answer<Name>
  }

  /** Sends again and again until the server answers for good, so only for what is safe to repeat. */
  sendUntilAnswered<Name extends ClientEventName>(
    name: Name,
    payload: Payload<Name>,
    signal: AbortSignal,
  ) {
    return retry(() => this.send(name, payload), {
      retries: Number.POSITIVE_INFINITY,
      minTimeout: 200,
      maxTimeout: 2000,
      shouldRetry: ({ error }) => error instanceof WandplayError && error.retryable,
      signal,
    })
  }

  /** Notes an interest in a match's events. Gives a way to drop it, and the last to do so unwatches. */
  hold(match: string) {
    const count = (change: number) => {
      const followers = (this.followers.get(match) ?? 0) + change
      if (followers > 0) this.followers.set(match, followers)
      else this.followers.delete(match)
      return followers
    }
    count(+1)
    return () => {
      if (count(-1) === 0 && this.socket.connected) this.socket.emit('unwatch', { match }, () => {})
    }
  }

  close() {
    clearTimeout(this.reopening)
    this.socket.disconnect()
  }
}
