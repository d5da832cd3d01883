import { randomUUID } from 'node:crypto'
import type { Socket } from 'socket.io-client'
import type { Reveal, View } from '../../packages/protocol/src/index.ts'
import { type Clients, heard, send } from './clients.ts'
import { ENTROPY, PATTERN } from './duel.ts'
import { fewAtOnce, inTime, upTo } from './waiting.ts'

export const discipline = 'wizardly'

/** An account with one tab open, who meets whoever comes. */
export class Member {
  private constructor(
    private readonly clients: Clients,
    readonly name: string,
    private readonly token: string,
    readonly socket: Socket,
  ) {}

  static async enrol(clients: Clients) {
    const name = `Member ${randomUUID().slice(0, 8)}`
    const { token } = JSON.parse(await clients.post('/api/accounts', { name, password: name }))
    return new Member(clients, name, token, await clients.connect(token))
  }

  static enrolMany(clients: Clients, count: number) {
    return fewAtOnce(upTo(count), () => Member.enrol(clients))
  }

  get = async (path: string) => JSON.parse(await this.clients.get(path, this.token))
  post = async (path: string, body = {}) =>
    JSON.parse(await this.clients.post(path, body, this.token))
  send = (name: string, payload: object) => inTime(name, send(this.socket, name, payload))

  /** Gives the view of the duel that the queue finds. */
  async seek() {
    const matched = heard<{ match: string }>(this.socket, 'matched')
    await this.send('seek', { discipline })
    return this.watch((await matched).match)
  }

  async watch(match: string): Promise<View> {
    return (await this.send('watch', { match })).view
  }

  /** Gives the round's reveal, or the ending that came instead. */
  async move({ id: match, seat }: View, round: number) {
    const move = PATTERN[round % PATTERN.length]?.[seat ?? 0]
    const revealed = heard<Reveal>(this.socket, 'reveal', (reveal) => reveal.match === match)
    await this.send('move', { match, round, move, entropy: ENTROPY })
    return inTime('a round', revealed)
  }

  /** Resolves once the duel is over, and a rated one's changes have been told. */
  async finish({ id: match, seat, seats, stakes }: View) {
    const ended = stakes.rated
      ? heard<View>(this.socket, 'view', ({ id, result }) => id === match && result !== null)
      : heard<Reveal>(this.socket, 'reveal', (reveal) => reveal.match === match)
    // The queue seats the higher rating second. Upsets keep ratings close, so that nobody waits long.
    if (seat === (seats[1]?.player?.kind === 'builtin' ? 0 : 1))
      await this.send('resign', { match })
    return ended
  }
}
