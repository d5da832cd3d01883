import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import pRetry from 'p-retry'
import { atOnce, PASSWORD, Visitor } from '../../stalls/visitor.ts'
import { type Clients, send } from '../clients.ts'
import { type Database, withDatabase } from '../database.ts'
import { Duel } from '../duel.ts'
import type { Measure, Run } from '../measure.ts'
import type { Table } from '../report.ts'
import type { Subject, SubjectName } from '../subject.ts'
import { inTime } from '../waiting.ts'

const HOSTS = {
  // The heap that V8 chooses on such a machine, by which the server knows that it is on one.
  'as on 512 MB': '--max-old-space-size=256 --max-semi-space-size=1',
  'on this machine': '',
}

const MIB = 1024 * 1024
const IDLE_MS = 15_000
const LOOK_MS = 50
const DUELS_EACH = 3
const ROUNDS_WITH_A_BOT = 10

type Host = keyof typeof HOSTS
type Club = Pick<Run<'players' | 'duels'>, 'sizes' | 'on'>
type Weights = Record<'first start MiB' | 'evening MiB' | 'idle MiB', number>
type Env = Record<'WANDPLAY_DATA' | 'DATABASE_URL', string>

const nameOf = (n: number) => `Member ${n}`

async function duelEachOther(subject: Subject, duels: number) {
  await atOnce(duels, async (n) => {
    const duel = await Duel.seat(subject, n)
    for (let played = 0; played < DUELS_EACH; played++) {
      do await duel.play(() => sleep(LOOK_MS))
      while (!duel.over)
    }
  })
}

/** Takes the first choice in each round, and gives the match once it is over. */
async function duelBot(member: Visitor, terms: object): Promise<string> {
  const socket = await member.clients.connect(member.token)
  const { id: match } = await member.json('/api/matches', terms)
  async function nextTurn() {
    for (;;) {
      const { view } = await socket.emitWithAck('watch', { match })
      const { status, question, choices, locked, seat } = view
      if (status === 'over' || question || (choices?.length && !locked[seat])) return view
      await sleep(LOOK_MS)
    }
  }
  for (;;) {
    const { status, round, question, choices } = await inTime('a bot’s move', nextTurn())
    if (status === 'over') return match
    if (round > ROUNDS_WITH_A_BOT) await send(socket, 'resign', { match })
    else if (question) {
      const [answer] = question.options
      await send(socket, 'answer', { match, round, question: question.index, answer })
    } else await send(socket, 'move', { match, round, move: choices[0] })
    await sleep(LOOK_MS)
  }
}

/** All sign up in one moment, all that takes a worker thread is done at once, and all sign in. */
async function useTheRest(clients: Clients, players: number) {
  const members = await atOnce(players, (n) => Visitor.account(clients, nameOf(n)))
  const member = (n: number) => members[n % players] as Visitor
  // These are refused for as long as the solver works.
  const read = (n: number, path: string) => pRetry(() => member(n).call(path), { retries: 5 })
  const { disciplines } = await member(0).json('/api/handbook')
  await Promise.all([
    ...disciplines.map(async ({ id: discipline }: { id: string }, n: number) => {
      const solved = discipline === 'wizardly'
      const terms = { discipline, opponent: solved ? 'archmage' : 'master' }
      const match = await duelBot(member(n), terms)
      if (solved) await read(n, `/api/matches/${match}/review`)
      await read(n, `/api/matches/${match}/record`)
    }),
    atOnce(players, (n) => read(n, '/api/puzzles/daily')),
  ])
  await atOnce(players, (n) =>
    clients.post('/api/sessions', { name: nameOf(n), password: PASSWORD }),
  )
}

async function evening(subject: Subject, { players, duels }: Club['sizes'], env: Env) {
  const duelling = duelEachOther(subject, duels)
  if (subject.name === 'floor') return duelling
  await Promise.all([duelling, useTheRest(subject.clients[0] as Clients, players)])
  const command = ['apps/server/dist/wandplay.js', 'backup', join(env.WANDPLAY_DATA, 'backup.gz')]
  await promisify(execFile)(process.execPath, command, { env })
}

async function weigh(
  name: SubjectName,
  { sizes, on }: Club,
  host: Host,
  database?: Database,
): Promise<Weights> {
  if (name === 'postgres' && !database)
    return withDatabase((database) => weigh(name, { sizes, on }, host, database))
  const folder = mkdtempSync(join(tmpdir(), 'wandplay-bench-'))
  const env = {
    WANDPLAY_DATA: folder,
    WANDPLAY_CACHE: folder,
    DATABASE_URL: database?.url ?? '',
    NODE_OPTIONS: HOSTS[host],
  }
  async function firstRun(subject: Subject) {
    const started = await subject.sample()
    await evening(subject, sizes, env)
    const played = await subject.sample()
    return { 'first start MiB': started.peakRss / MIB, 'evening MiB': played.peakRss / MIB }
  }
  async function rest(subject: Subject) {
    await sleep(IDLE_MS)
    return { 'idle MiB': (await subject.sample()).rss / MIB }
  }
  try {
    return {
      ...(await on(name, firstRun, { env, database, variant: host })),
      ...(await on(name, rest, { env, database, variant: `${host} restarted` })),
    }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

export const smallHost: Measure<'players' | 'duels'> = {
  about: 'Peak memory at a first start and in a club’s evening, and at rest after a restart.',
  sizes: { players: 40, duels: 10 },
  async take(run) {
    const table: Table = {}
    for (const host of Object.keys(HOSTS) as Host[]) {
      const floor = await weigh('floor', run, host)
      table[`floor, ${host}`] = floor
      for (const name of run.servers) {
        const used = await weigh(name, run, host)
        const ratio = used['evening MiB'] / floor['evening MiB']
        table[`${name}, ${host}`] = { ...used, 'evening × floor': ratio }
      }
    }
    return table
  },
}
