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
import { io, type Socket } from 'socket.io-client'
import { unreachable, WandplayError } from './error.ts'
import { type AnyInput, type Input, pathOf } from './path.ts'
import { Pulse } from './pulse.ts'

const ACK_TIMEOUT_MS = 8000
/** A new match may wait for the solver, and asking again would make another. */
const CREATE_TIMEOUT_MS = 60_000
/** An acknowledgement that takes longer is a reason to check the line. */
const SLOW_MS = 400
const RETRY_MS = 1000

const lost = () => Promise.reject(unreachable())

/** Any one of them gives a send up. */
type Signals = (AbortSignal | undefined)[]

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
  /** For a screen: word every error for a player, and not for a programmer. */
  plainWords?: boolean
}

/** The two ways to the server, HTTP and a socket, under one identity. */
export class Connection {
  readonly socket: Socket<ServerEvents, ClientEvents>
  readonly pulse: Pulse
  private readonly plainWords: boolean
  private readonly url: string
  private readonly cookie: boolean
  private readonly spectator: boolean
  private token: string | undefined
  private readonly followers = new Map<string, number>()
  /** Fails each send under way, when the server will not have this socket at all. */
  private readonly sending = new Set<(error: WandplayError) => void>()
  /** The sends under way that nothing would repeat, were the socket to start again. */
  private readonly unrepeated = new Set<Promise<unknown>>()
  private reopening: ReturnType<typeof setTimeout> | undefined

  constructor({
    url,
    token,
    cookie = false,
    spectator = false,
    plainWords = false,
  }: ConnectionOptions) {
    this.plainWords = plainWords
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
      timeout: ACK_TIMEOUT_MS,
    })
    this.pulse = new Pulse(this.socket)
    // A proxy chooses at connection. Starting again costs more than a short duel, so it waits to be needed.
    this.socket.on('elsewhere', async ({ match }) => {
      while (this.unrepeated.size > 0) await Promise.allSettled(this.unrepeated)
      if (!this.socket.connected) return
      const { opts, engine } = this.socket.io
      if (match === opts.query?.match && match !== engine.transport.query.match)
        this.socket.disconnect().connect()
    })
    // Socket.IO does not come back by itself when the server hangs up, as it does on a sign-out.
    this.socket.on('disconnect', (reason) => {
      if (reason === 'io server disconnect') this.socket.connect()
    })
    // Nor when it is turned away at the door, which may be only because the database is down.
    this.socket.on('connect_error', ({ data }: Error & { data?: Problem }) => {
      if (!data) return
      if (data.retryable) this.reopening = setTimeout(() => this.open(), RETRY_MS)
      else for (const fail of this.sending) fail(this.errorOf(data))
    })
  }

  /** A socket learns who it speaks for when it connects, so an open one starts again. */
  identify(token: string | undefined) {
    if (!this.cookie) this.token = token
    if (this.socket.active) this.socket.disconnect().connect()
  }

  /**
   * Names a match in the socket's address, or none, so that a proxy can lead all who follow it to one
   * node. An open socket starts again only if the match turns out to be on several.
   */
  route(match?: string) {
    this.socket.io.opts.query = match ? { match } : {}
  }

  /** Makes one of the API's calls, such as `call('GET /api/matches/:id', { params: { id } })`. */
  async call<Name extends CallName>(name: Name, ...input: Input<Name>): Promise<AnswerOf<Name>> {
    const [method] = name.split(' ')
    const { body = method === 'GET' ? undefined : {} } = (input[0] ?? {}) as AnyInput
    const response = await this.fetch(method, pathOf(name, ...input), body)
    const answer = await response.json().catch(lost)
    if (typeof answer.time === 'number') this.pulse.heard(answer.time)
    return answer
  }

  /** One of the server's files, under the name that it gives, if any. */
  async download(path: string) {
    const response = await this.fetch('GET', path)
    const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1]
    const blob = await response.blob().catch(lost)
    return new File([blob], name ?? '', { type: blob.type })
  }

  private async fetch(method: string | undefined, path: string, body?: unknown) {
    const headers = new Headers()
    if (body) headers.set('content-type', 'application/json')
    if (this.token) headers.set('authorization', `Bearer ${this.token}`)
    const response = await fetch(new URL(path, this.url), {
      method,
      headers,
      credentials: this.spectator ? 'omit' : 'same-origin',
      body: body ? JSON.stringify(body) : undefined,
    }).catch(lost)
    if (response.ok) return response
    const { error } = (await response.json().catch(lost)) as { error?: Problem }
    throw error ? this.errorOf(error) : unreachable()
  }

  errorOf(problem: Problem) {
    const message = (this.plainWords && problem.plain) || problem.message
    return new WandplayError({ ...problem, message })
  }

  open() {
    if (!this.socket.active) this.socket.connect()
  }

  /** Waits for the connection if need be. Once a signal has aborted, what has not left never does. */
  send<Name extends ClientEventName>(name: Name, payload: Payload<Name>, ...signals: Signals) {
    const sent = this.attempt(name, payload, signals).finally(() => this.unrepeated.delete(sent))
    this.unrepeated.add(sent)
    return sent
  }

  private async attempt<Name extends ClientEventName>(
    name: Name,
    payload: Payload<Name>,
    signals: Signals,
  ) {
    const { socket } = this
    for (const signal of signals) signal?.throwIfAborted()
    this.open()
    const slow = setTimeout(this.pulse.check, SLOW_MS)
    let fail = (_: unknown) => {}
    const giveUp = ({ target }: Event) => fail((target as AbortSignal).reason)
    let held: unknown
    // Only a server that has the request is worth a longer wait.
    const unsent = setTimeout(() => {
      if (socket.sendBuffer.some((packet) => packet === held)) fail(unreachable())
    }, ACK_TIMEOUT_MS)
    const ack = await new Promise<Ack<Name>>((resolve, reject) => {
      fail = reject
      this.sending.add(fail)
      for (const signal of signals) signal?.addEventListener('abort', giveUp)
      socket
        .timeout(name === 'create' ? CREATE_TIMEOUT_MS : ACK_TIMEOUT_MS)
        .emitWithAck<ClientEventName>(name, payload)
        .then(
          (answer) => resolve(answer as Ack<Name>),
          () => fail(unreachable()),
        )
      held = socket.sendBuffer.findLast(({ data }) => data[1] === payload)
    }).finally(() => {
      clearTimeout(slow)
      clearTimeout(unsent)
      // Socket.IO holds what it could not send, and would send it on reconnecting.
      socket.sendBuffer = socket.sendBuffer.filter((packet) => packet !== held)
      this.sending.delete(fail)
      for (const signal of signals) signal?.removeEventListener('abort', giveUp)
    })
    if (!ack.ok) throw this.errorOf(ack.error)
    return ack as Answer<Name>
  }

  /** Sends again and again until the server answers for good, so only for what is safe to repeat. */
  async sendUntilAnswered<Name extends ClientEventName>(
    name: Name,
    payload: Payload<Name>,
    ...signals: Signals
  ) {
    for (let wait = 200; ; wait = Math.min(2 * wait, 2000)) {
      try {
        return await this.attempt(name, payload, signals)
      } catch (error) {
        if (!(error instanceof WandplayError && error.retryable)) throw error
      }
      await new Promise((resolve) => setTimeout(resolve, wait))
    }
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
