import { randomUUID } from 'node:crypto'
import { io, type Socket } from 'socket.io-client'
import type { Subject } from './subject.ts'

export const ROUNDS = 20
const PATIENCE_MS = 60_000

/** Dice and damage in half the rounds, and so little of it that the duel runs to its limit. */
const PATTERN = [
  ['flick', 'flick'],
  ['parry', 'dodge'],
] as const

async function post({ url }: Subject, path: string, body: object, token?: string) {
  const response = await fetch(url + path, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  })
  if (!response.ok) throw new Error(`${path} gave ${await response.text()}`)
  return response.json()
}

/** Two players who duel each other again and again, through the public protocol. */
export class Duel {
  private match = ''
  private round = 0
  private over = true

  private constructor(
    private readonly subject: Subject,
    private readonly players: { token: string | undefined; socket: Socket }[],
  ) {}

  static async seat(subject: Subject) {
    const arrive = async () => {
      const token =
        subject.name === 'floor' ? undefined : (await post(subject, '/api/guests', {})).token
      const options = { auth: { token }, transports: ['websocket'], forceNew: true }
      return { token, socket: io(subject.url, options) }
    }
    return new Duel(subject, await Promise.all([arrive(), arrive()]))
  }

  /** Plays a round, in a new match if need be. Gives the time from the last move to the reveal. */
  async play(): Promise<number> {
    if (this.over) await this.begin()
    const { match } = this
    const round = ++this.round
    const moves = PATTERN[round % PATTERN.length] ?? []
    const reveals = this.players.map(
      ({ socket }) => new Promise<{ result: unknown }>((resolve) => socket.once('reveal', resolve)),
    )
    const acknowledged = this.sendAll('move', (seat) => ({ match, round, move: moves[seat] }))
    const sent = performance.now()
    const revealed = Promise.all(reveals).then(([reveal]) => {
      this.over = Boolean(reveal?.result)
      return performance.now() - sent
    })
    return (await Promise.all([revealed, acknowledged]))[0]
  }

  close() {
    for (const { socket } of this.players) socket.close()
  }

  private async begin() {
    const { subject, players } = this
    if (this.match) await this.sendAll('unwatch', () => ({ match: this.match }))
    this.round = 0
    this.match = randomUUID().slice(0, 13)
    if (subject.name !== 'floor') {
      const request = { discipline: 'wizardly', rules: { roundLimit: ROUNDS } }
      this.match = (await post(subject, '/api/matches', request, players[0]?.token)).id
      await post(subject, `/api/matches/${this.match}/seats`, {}, players[1]?.token)
    }
    await this.sendAll('watch', () => ({ match: this.match }))
  }

  private sendAll(name: string, payload: (seat: number) => object) {
    const sending = this.players.map(async ({ socket }, seat) => {
      const ack = await socket.timeout(PATIENCE_MS).emitWithAck(name, payload(seat))
      if (!ack.ok) throw new Error(`${name} was refused: ${ack.error.message}`)
    })
    return Promise.all(sending)
  }
}
