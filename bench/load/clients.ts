import { createHash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { Agent, type IncomingMessage, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { io, type Socket } from 'socket.io-client'
import { inTime } from './waiting.ts'

export class Refused extends Error {}

/** As a proxy would pass it on. Only a server that is told to trust loopback believes it. */
function ownAddress(token: string = randomUUID()) {
  const bytes = createHash('sha1').update(token).digest().subarray(0, 3)
  return { 'x-forwarded-for': `10.${bytes.join('.')}` }
}

/** The connections to one node, or to a proxy. */
export class Clients {
  /** Sockets that the load did not close itself. */
  dropped = 0
  // `fetch` would cost this process more than the request costs the server.
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 256, timeout: 60_000 })
  private readonly sockets = new Set<Socket>()

  constructor(readonly url: string) {}

  get = (path: string, token?: string) => this.call('GET', path, undefined, token)
  post = (path: string, body: object, token?: string) => this.call('POST', path, body, token)

  private async call(method: string, path: string, body?: object, token?: string) {
    const headers = {
      ...ownAddress(token),
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    }
    const sent = request(this.url + path, { method, agent: this.agent, headers })
    const answered = once(sent.end(JSON.stringify(body)), 'response')
    const [response] = (await inTime(path, answered)) as [IncomingMessage]
    const answer = await text(response)
    if ((response.statusCode ?? 0) >= 300) throw new Refused(`${path} gave ${answer}`)
    return answer
  }

  /** With no token, a spectator. A proxy leads all who name one match to one node. */
  connect(token?: string, match?: string) {
    const socket = io(this.url, {
      query: match ? { match } : {},
      extraHeaders: ownAddress(token),
      auth: { token },
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    })
    this.sockets.add(socket)
    socket.on('disconnect', (reason) => {
      this.sockets.delete(socket)
      if (reason !== 'io client disconnect') this.dropped++
    })
    const connected = new Promise<Socket>((resolve, reject) => {
      socket.once('connect', () => resolve(socket)).once('connect_error', reject)
    })
    return inTime('connecting', connected)
  }

  close() {
    for (const socket of this.sockets) socket.close()
    this.agent.destroy()
  }
}

export async function send(socket: Socket, name: string, payload: object) {
  const ack = await socket.emitWithAck(name, payload)
  if (!ack.ok) throw new Refused(`${name} was refused: ${ack.error.message}`)
  return ack
}

/** The next such event. */
export const heard = <Event>(socket: Socket, name: string, test = (_: Event) => true) =>
  new Promise<Event>((resolve) => {
    socket.on(name, function hear(event: Event) {
      if (!test(event)) return
      socket.off(name, hear)
      resolve(event)
    })
  })
