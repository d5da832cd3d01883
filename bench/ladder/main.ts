// Times the ladder's pages on a large database and on a tenth of it, through the built server.

import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpus } from 'node:os'
import pg from 'pg'
import { startPostgres } from '../../scripts/postgres.ts'
import { percentiles } from '../load/report.ts'
import { BUSIEST, seed, TYPICAL } from './seed.ts'

const ACCOUNTS = 100_000
const MOST = 3
const WARM_UPS = 20
const SAMPLES = 101

interface Site {
  url: string
  lastPage: number
}

/** Each page's path, and the list in its answer that must not be empty. */
const PAGES: [title: string, path: (site: Site) => string, list: string][] = [
  ['first ladder page', () => '/api/ladder', 'players'],
  ['last ladder page', ({ lastPage }) => `/api/ladder?page=${lastPage}`, 'players'],
  ['a player’s position', () => `/api/ladder?around=${TYPICAL}`, 'players'],
  ['profile', () => `/api/players/${TYPICAL}`, 'chart'],
  ['history page', () => `/api/players/${TYPICAL}/duels`, 'duels'],
  ['busiest player’s profile', () => `/api/players/${BUSIEST}`, 'chart'],
  ['busiest player’s history page', () => `/api/players/${BUSIEST}/duels?page=2`, 'duels'],
]

const postgres = await startPostgres()
const servers: ChildProcess[] = []

async function administer(...statements: string[]) {
  const db = new pg.Client(postgres.url)
  await db.connect()
  for (const statement of statements) await db.query(statement)
  await db.end()
}

async function openSite(accounts: number): Promise<Site> {
  const name = `ladder_${accounts}`
  await administer(`CREATE DATABASE ${name}`)
  const DATABASE_URL = new URL(name, postgres.url).href
  const server = spawn(process.execPath, ['apps/server/dist/wandplay.js', 'serve'], {
    env: { DATABASE_URL, PORT: '0', WANDPLAY_RATE_LIMITS: 'off' },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  servers.push(server)
  const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')])
  const url = /http:\S+/.exec(String(greeting))?.[0]
  if (!url) throw new Error('The server did not start')
  const duels = await seed(DATABASE_URL, accounts)
  const { total, pages } = await (await fetch(`${url}/api/ladder`)).json()
  if (total !== accounts) throw new Error(`The ladder has ${total} players, not ${accounts}`)
  console.log(`Seeded ${total} accounts and ${duels} duels.`)
  return { url, lastPage: pages }
}

async function timeOf(url: string, list: string) {
  const start = performance.now()
  const answer = await (await fetch(url)).json()
  if (!answer[list]?.length) throw new Error(`${url} gave ${JSON.stringify(answer)}`)
  return performance.now() - start
}

const median = (times: number[]) => percentiles(times.slice(WARM_UPS))['p50 ms']
const rounded = (figure: number) => Number(figure.toFixed(2))

try {
  await administer(
    'ALTER SYSTEM SET fsync = off',
    `ALTER SYSTEM SET max_wal_size = '8GB'`,
    'SELECT pg_reload_conf()',
  )
  const [small, large] = [await openSite(ACCOUNTS / 10), await openSite(ACCOUNTS)]
  const table: Record<string, object> = {}
  for (const [title, path, list] of PAGES) {
    const times: [number[], number[]] = [[], []]
    // By turns, so that whatever else the machine does falls on both alike.
    for (let sample = 0; sample < WARM_UPS + SAMPLES; sample++) {
      times[0].push(await timeOf(small.url + path(small), list))
      times[1].push(await timeOf(large.url + path(large), list))
    }
    const [tenth, whole] = [median(times[0]), median(times[1])]
    const ratio = whole / tenth
    table[title] = {
      'a tenth, ms': rounded(tenth),
      'all, ms': rounded(whole),
      ratio: rounded(ratio),
    }
    if (!(ratio <= MOST)) process.exitCode = 1
  }
  console.table(table)
  console.log(`Medians of ${SAMPLES}, on ${cpus().length} × ${cpus()[0]?.model}.`)
  if (process.exitCode) console.log(`A ratio is above ${MOST}.`)
} finally {
  const running = servers.filter((server) => server.kill())
  await Promise.all(running.map((server) => once(server, 'exit')))
  await postgres.stop()
}
