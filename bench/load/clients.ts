import { once } from 'node:events'
import { Agent, type IncomingMessage, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { io, type Socket } from 'socket.io-client'
import { inTime } from './waiting.ts'

export class Refused extends Error {}

/** The connections to one node. */
export class Clients {
  /** Sockets that the load did not close itself. */
  dropped = 0
  // `fetch` would cost this process more than the request costs the server.
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 256, timeout: 60_000 })
  private readonly sockets = new Set<Socket>()

  constructor(readonly url: string) {}

  async post(path: string, body: object, token?: string): Promise<string> {
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    }
    const sent = request(this.url + path, { method: 'POST', agent: this.agent, headers })
    const answered = once(sent.end(JSON.stringify(body)), 'response')
    const [response] = (await inTime(path, answered)) as [IncomingMessage]
    const answer = await text(response)
    if ((response.statusCode ?? 0) >= 300) throw new Refused(`${path} gave ${answer}`)
    return answer
  }

  /** With no token, a spectator. */
  connect(token?: string) {
    const socket = io(this.url, {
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
}
