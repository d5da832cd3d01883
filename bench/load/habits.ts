// What each kind of person does on a club's server, again and again until the evening is over.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Lobby, View } from '../../packages/protocol/src/index.ts'
import { heard } from './clients.ts'
import { discipline, type Member } from './member.ts'

const ROUNDS = 8
/** What a member's home page reads, by the event that says to, and at most how often. */
const HOME = {
  lobby: ['/api/lobby', 5000],
  board: ['/api/board', 500],
  members: ['/api/members', 3000],
  seasons: ['/api/seasons/current', 3000],
} as const

export interface Evening {
  /** Counts something that was done. */
  note(what: string): void
  /** Notes when a move was sent, and when its reveal came. */
  timed(match: string, round: number, sent: number): void
  members: Member[]
}

type Habit = (member: Member, evening: Evening) => Promise<unknown>

const think = () => sleep(1000 + 3000 * Math.random())
const anyOf = <T>(items: T[]) => items[Math.floor(Math.random() * items.length)]

async function sayIn(room: string, member: Member, { note }: Evening) {
  await member.send('say', { room, text: 'Well cast!' })
  note('lines')
}

async function playOut(view: View, member: Member, evening: Evening) {
  for (let round = 1; round <= ROUNDS; round++) {
    await think()
    const sent = performance.now()
    const { result } = await member.move(view, round)
    evening.timed(view.id, round, sent)
    if (result) return
    if (view.stakes.rated && Math.random() < 1 / ROUNDS)
      await sayIn(`duel:${view.id}`, member, evening)
  }
  await member.finish(view)
}

export const HABITS = {
  async rated(member, evening) {
    const view = await member.seek()
    await playOut(view, member, evening)
    await member.send('unwatch', { match: view.id })
    if (view.seat === 0) evening.note('rated duels')
  },

  async practice(member, evening) {
    const opponent = anyOf(['npc', 'archmage'])
    const { view } = await member.send('create', { discipline, opponent, perks: false })
    await playOut(view, member, evening)
    await member.send('unwatch', { match: view.id })
    evening.note('practice duels')
  },

  async watching(member, evening) {
    await think()
    const { duels }: Lobby = await member.get('/api/lobby')
    const match = anyOf(duels.filter(({ rated }) => rated))?.id
    if (!match) return
    const ended = heard<{ result: unknown }>(member.socket, 'reveal', ({ result }) =>
      Boolean(result),
    )
    const { result } = await member.watch(match)
    if (Math.random() < 1 / 2) await sayIn(`gallery:${match}`, member, evening)
    if (!result) await ended
    await member.send('unwatch', { match })
  },

  /** A challenge by name, and its withdrawal, each change the other's inbox. */
  async challenging(member, { members }) {
    const invite = anyOf(members.filter((other) => other !== member))?.name
    const { id } = await member.post('/api/matches', { discipline, clock: 'days1', invite })
    await sleep(10_000 + 10_000 * Math.random())
    await member.send('abort', { match: id })
  },

  async home(member, { note }) {
    await member.send('subscribe', { topics: Object.keys(HOME) })
    const readings = Object.entries(HOME).map(async ([topic, [path, pace]]) => {
      for (;;) {
        const changed = heard(member.socket, topic)
        await member.get(path)
        note('home page readings')
        await Promise.all([changed, sleep(pace)])
      }
    })
    await Promise.all(readings)
  },
} satisfies Record<string, Habit>
