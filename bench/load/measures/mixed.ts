import { setTimeout as sleep } from 'node:timers/promises'
import type { Clients } from '../clients.ts'
import { type Evening, HABITS } from '../habits.ts'
import type { Measure } from '../measure.ts'
import { Member } from '../member.ts'
import { percentiles, progress, type Table } from '../report.ts'
import type { Subject } from '../subject.ts'

/** What each ten people do. */
const TEN = [
  ...['rated', 'rated', 'rated', 'rated', 'watching', 'watching'],
  ...['home', 'home', 'practice', 'challenging'],
] as (keyof typeof HABITS)[]

/** By then the first duels are over, and the rest have drifted apart. */
const SETTLE_MS = 30_000
const DAY_MS = 86_400_000

/** Each person has an address of their own, as a proxy would pass it on. */
const env = { WANDPLAY_RATE_LIMITS: 'on', WANDPLAY_TRUST_PROXY: '127.0.0.1' }

async function eveningOn(subject: Subject, players: number, seconds: number) {
  const members = await Member.enrolMany(subject.clients[0] as Clients, players)
  const organiser = members[0] as Member
  await subject.command('admin', organiser.name)
  const [startsAt, endsAt] = [Date.now(), Date.now() + DAY_MS].map((at) => new Date(at))
  await organiser.post('/api/admin/seasons', { name: 'Winter', startsAt, endsAt })

  const counts: Record<string, number> = {}
  /** A round's wait is the shortest that either player had, which is the later mover's. */
  const waits = new Map<string, number>()
  const evening: Evening = {
    members,
    note(what) {
      counts[what] = (counts[what] ?? 0) + 1
    },
    timed(match, round, sent) {
      const wait = performance.now() - sent
      const key = `${match} ${round}`
      waits.set(key, Math.min(wait, waits.get(key) ?? wait))
    },
  }
  const lives = members.map(async (member, n) => {
    member.socket.on('notices', () =>
      member.get('/api/notices').then(() => evening.note('inbox readings'), fail),
    )
    await sleep((SETTLE_MS / 2) * Math.random())
    while (member.socket.connected) await HABITS[TEN[n % TEN.length] ?? 'home'](member, evening)
  })
  let failure: unknown
  function fail(error: unknown) {
    failure ??= error
  }
  for (const life of lives) life.catch(fail)

  progress(`  ${players} accounts are in; settling, and then timing ${seconds} s`)
  await sleep(SETTLE_MS)
  const before = { ...counts }
  const earlier = new Set(waits.keys())
  const { cpu, databaseCpu } = await subject.meter(() => sleep(1000 * seconds))
  if (failure) throw failure
  const timed = [...waits].flatMap(([round, wait]) => (earlier.has(round) ? [] : wait))
  return {
    'server CPU %': cpu / seconds / 10_000,
    'PostgreSQL CPU %': databaseCpu / seconds / 10_000,
    ...percentiles(timed),
    rounds: timed.length,
    ...Object.fromEntries(
      Object.entries(counts).map(([what, n]) => [what, n - (before[what] ?? 0)]),
    ),
  }
}

export const mixed: Measure<'players' | 'seconds'> = {
  about:
    'A club’s evening with the rate limits on: the queue in a season, galleries, chat, notices, home pages, bots.',
  sizes: { players: 300, seconds: 30 },
  async take({ sizes: { players, seconds }, servers, on }) {
    const table: Table = {}
    for (const name of servers) {
      const figures = await on(name, (subject) => eveningOn(subject, players, seconds), { env })
      for (const [what, figure] of Object.entries(figures))
        table[what] = { ...table[what], [name]: figure }
    }
    return table
  },
}
