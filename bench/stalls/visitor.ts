import { once } from 'node:events'
import { Agent, type IncomingMessage, request } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { type Clients, Refused } from '../load/clients.ts'
import { fewAtOnce, upTo } from '../load/waiting.ts'

const agent = new Agent({ keepAlive: true, timeout: 60_000 })

export const atOnce = <T>(count: number, task: (n: number) => Promise<T>) =>
  Promise.all(upTo(count).map(task))

/** One who makes the load. The address is only a header, as a proxy would report it. */
export class Visitor {
  token?: string

  constructor(
    readonly clients: Clients,
    private readonly address = '127.0.0.1',
  ) {}

  static async guest(clients: Clients, address?: string) {
    return new Visitor(clients, address).become('/api/guests', {})
  }

  static async account(clients: Clients, name: string, address?: string) {
    return new Visitor(clients, address).become('/api/accounts', { name, password: PASSWORD })
  }

  /** Guests, each at an address of their own. */
  static crowd(clients: Clients, count: number) {
    return fewAtOnce(upTo(count), (n) => Visitor.guest(clients, addressOf(n)))
  }

  /** Fails unless the answer has this status. */
  async call(path: string, body?: object | string, status = 200) {
    const headers = {
      'x-forwarded-for': this.address,
      ...(body && { 'content-type': 'application/json' }),
      ...(this.token && { authorization: `Bearer ${this.token}` }),
    }
    const sent = request(this.clients.url + path, { method: body ? 'POST' : 'GET', agent, headers })
    sent.end(typeof body === 'object' ? JSON.stringify(body) : body)
    const [response] = (await once(sent, 'response')) as [IncomingMessage]
    const answer = await buffer(response)
    if (response.statusCode === status) return answer
    throw new Refused(`${path} gave ${response.statusCode} ${answer.subarray(0, 300)}`)
  }

  async json(path: string, body?: object) {
    return JSON.parse(String(await this.call(path, body)))
  }

  private async become(path: string, body: object) {
    this.token = (await this.json(path, body)).token
    return this
  }
}

export const PASSWORD = 'correct horse'
export const addressOf = (n: number) => `2001:db8:${n.toString(16)}::1`
