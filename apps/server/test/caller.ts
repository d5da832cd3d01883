import { isFast } from '@wandplay/protocol'
import { io } from 'socket.io-client'

/** Speaks the public protocol with no help from our client, and keeps every byte that it is sent. */
class Caller {
  events = []
  received = []

  constructor(url, session = {}) {
    this.url = url
    Object.assign(this, session)
  }

  async http(method, path, body, headers = {}) {
    const response = await fetch(this.url + path, {
      method,
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    })
    const text = await response.text()
    this.received.push(text)
    return { status: response.status, headers: response.headers, body: JSON.parse(text) }
  }

  get = async (path) => (await this.http('GET', path)).body
  post = async (path, body = {}) => (await this.http('POST', path, body)).body
  view = (match) => this.get(`/api/matches/${match}`)

  get socket() {
    this.opened ??= io(this.url, {
      auth: { token: this.token },
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 50,
      reconnectionDelayMax: 200,
    }).onAny((name, event) => {
      this.events.push({ name, ...event })
      this.received.push(JSON.stringify(event))
    })
    return this.opened
  }

  async send(name, payload) {
    const ack = await this.socket.timeout(60_000).emitWithAck(name, payload)
    this.received.push(JSON.stringify(ack))
    return ack
  }

  watch = async (match) => (await this.send('watch', { match })).view
  move = (match, round, move) => this.send('move', { match, round, move })
  resign = (match) => this.send('resign', { match })
  heard = (name) => this.events.filter((event) => event.name === name)

  close() {
    this.opened?.close()
  }
}

/** Starts a waiting duel's clock, by tabs that leave no trace in what its players have heard. */
export async function meet(match, ...players) {
  const tabs = players.map(({ url, token }) => new Caller(url, { token }))
  for (const tab of tabs) await tab.watch(match)
  for (const tab of tabs) await tab.send('unwatch', { match })
  for (const tab of tabs) tab.close()
}

/** Makes callers of the server at `url()`, and closes them all afterwards. */
export function callers(url) {
  const made = []
  const caller = (session) => {
    made.push(new Caller(url(), session))
    return made.at(-1)
  }
  const guest = async (name) => caller(await caller().post('/api/guests', { name }))

  /** Two guests, seated in a new match that neither has looked at. */
  async function challenge(request = {}) {
    const [ash, birch] = [await guest('Ash'), await guest('Birch')]
    const { id } = await ash.post('/api/matches', { discipline: 'wizardly', ...request })
    await birch.post(`/api/matches/${id}/seats`)
    const play = (round, first, second) =>
      Promise.all([ash.move(id, round, first), birch.move(id, round, second)])
    return { id, ash, birch, play }
  }

  /** The same once both have been there, so that its clock runs. Neither is left watching. */
  async function duel(request = {}) {
    const seated = await challenge(request)
    if (isFast(request.clock ?? 'standard')) await meet(seated.id, seated.ash, seated.birch)
    return seated
  }

  const closeAll = () => {
    for (const each of made.splice(0)) each.close()
  }
  return { caller, guest, challenge, duel, closeAll }
}
