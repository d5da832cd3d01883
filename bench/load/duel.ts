import { randomUUID } from 'node:crypto'
import type { Socket } from 'socket.io-client'
import { type Clients, heard, send } from './clients.ts'
import type { Subject } from './subject.ts'
import { fewAtOnce, inTime, upTo } from './waiting.ts'

export const ROUNDS = 20

/** The real client sends its share in the dice with every move. */
export const ENTROPY = randomUUID().slice(0, 21)

/** Dice and damage in half the rounds, and so little of it that the duel runs to its limit. */
export const PATTERN = [
  ['flick', 'flick'],
  ['parry', 'dodge'],
] as const

/**
 * Among several nodes, a duel's players stay on one, or on two. Behind a proxy they begin anywhere, and
 * follow `elsewhere` as a page does. `linked` also has the guest open each duel's link anew.
 */
export type Placing = 'together' | 'apart' | 'routed' | 'linked'

interface Player {
  clients: Clients
  token: string | undefined
  socket: Socket
  /** The last match that it heard to be on another node too. */
  told?: string
}

const listenAs = (player: Player) =>
  player.socket.on('elsewhere', ({ match }) => {
    player.told = match
  })

interface Reveal {
  match: string
  round: number
  result: unknown
}

/** Two players who duel each other again and again, through the public protocol. */
export class Duel {
  match = ''
  over = true
  /** The two seats' moves, round after round. */
  pattern: readonly (readonly string[])[] = PATTERN
  private round = 0

  private constructor(
    private readonly onFloor: boolean,
    private readonly placing: Placing,
    private readonly players: [Player, Player],
    /** A round limit for the first match that keeps duels from all ending in the same moment. */
    readonly staggeredLimit: number,
  ) {
    for (const player of players) listenAs(player)
  }

  /** Connects the players. No match begins yet, so no clock runs. */
  static async seat(
    subject: Pick<Subject, 'name' | 'clients'>,
    n = 0,
    placing: Placing = 'together',
  ) {
    const onFloor = subject.name === 'floor'
    const arrive = async (node: number): Promise<Player> => {
      const clients = subject.clients[node % subject.clients.length] as Clients
      const token = onFloor ? undefined : JSON.parse(await clients.post('/api/guests', {})).token
      return { clients, token, socket: await clients.connect(token, randomUUID()) }
    }
    const players = await Promise.all([arrive(n), arrive(placing === 'apart' ? n + 1 : n)])
    return new Duel(onFloor, placing, players, 1 + (n % ROUNDS))
  }

  static seatMany(subject: Subject, count: number, placing?: Placing) {
    return fewAtOnce(upTo(count), (n) => Duel.seat(subject, n, placing))
  }

  async begin(roundLimit = ROUNDS, terms: object = {}) {
    const [host, guest] = this.players
    if (this.match) await this.sendBoth('unwatch')
    this.round = 0
    this.over = false
    if (this.onFloor) {
      this.match = `${roundLimit}-${randomUUID()}`.slice(0, 13)
      return void (await this.sendBoth('watch'))
    }
    const request = { discipline: 'wizardly', rules: { roundLimit }, ...terms }
    this.match = (await inTime('create', send(host.socket, 'create', request))).id
    if (this.placing === 'linked') await this.arriveAnew(guest)
    await inTime('sit', send(guest.socket, 'sit', { match: this.match }))
    if (this.placing === 'routed' || this.placing === 'linked') {
      const isAstray = ({ told, socket }: Player) =>
        told === this.match && socket.io.opts.query?.match !== this.match
      await Promise.all(this.players.filter(isAstray).map((player) => this.arriveAnew(player)))
    }
  }

  /**
   * Plays a round, in a new match if need be, with each seat moving once it has finished thinking.
   * Gives the time from the last move until both players have the reveal.
   */
  async play(think?: (seat: number) => Promise<unknown>): Promise<number> {
    if (this.over) await this.begin()
    const { match } = this
    const round = ++this.round
    const moves = this.pattern[round % this.pattern.length] ?? []
    let lastMove = 0
    const revealed = Promise.all(this.players.map(({ socket }) => this.revealTo(socket)))
    const waited = revealed.then(() => performance.now() - lastMove)
    const acknowledged = this.players.map(async ({ socket }, seat) => {
      if (think) await think(seat)
      lastMove = performance.now()
      await send(socket, 'move', { match, round, move: moves[seat], entropy: ENTROPY })
    })
    return (await inTime('a round', Promise.all([waited, ...acknowledged])))[0]
  }

  async resign() {
    await inTime('resign', send(this.players[1].socket, 'resign', { match: this.match }))
    this.over = true
  }

  async reconnect() {
    for (const player of this.players) await this.arriveAnew(player)
  }

  private async arriveAnew(player: Player) {
    player.socket.close()
    player.socket = await player.clients.connect(player.token, this.match)
    listenAs(player)
    await inTime('watch', send(player.socket, 'watch', { match: this.match }))
  }

  private async revealTo(socket: Socket) {
    const isDue = ({ match, round }: Reveal) => match === this.match && round === this.round
    this.over = Boolean((await heard(socket, 'reveal', isDue)).result)
  }

  private sendBoth(name: string) {
    const sending = this.players.map(({ socket }) => send(socket, name, { match: this.match }))
    return inTime(name, Promise.all(sending))
  }
}
