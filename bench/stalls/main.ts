// How long two players wait for a round while someone else is as heavy as the limits allow.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { percentiles, print, progress, type Table } from '../load/report.ts'
import { type Subject, withSubject } from '../load/subject.ts'
import { inTime } from '../load/waiting.ts'
import { type Row, SCENES } from './scenes.ts'

const LIMIT = 40
const WARM_MS = 2000
const IDLE_MS = 2000

const HELP = `Usage: npm run bench:stalls -- [SCENE…] [--postgres] [--row WORDS]

Scenes: ${Object.keys(SCENES).join(', ')}. With none named, all of them.
--row measures only the first row whose title has these words, and ends its scene there.`

class Enough extends Error {}

async function playScene(name: keyof typeof SCENES, subject: Subject, only?: string) {
  const [clients] = subject.clients
  if (!clients) throw new Error('no server')
  const bystanders = fork('bench/stalls/bystanders.ts', [clients.url])
  /** The waits since the last call, with that of the round under way. */
  async function waits(): Promise<number[]> {
    bystanders.send('waits')
    return (await inTime('the two players', once(bystanders, 'message')))[0]
  }
  async function after(wait: () => Promise<unknown>) {
    await waits()
    await wait()
    return waits()
  }

  const table: Table = {}
  try {
    await after(() => sleep(WARM_MS))
    const idle = percentiles(await after(() => sleep(IDLE_MS)))['p50 ms']
    const row: Row = async (title, load) => {
      if (only && !title.includes(only)) return load()
      progress(`${name}: ${title}`)
      await waits()
      const began = performance.now()
      const outcome = await load()
      const seconds = (performance.now() - began) / 1000
      const worst = Math.max(...(await waits()))
      const peak = (await subject.sample()).peakRss / 2 ** 20
      table[title] = {
        'worst ×': worst / idle,
        'worst ms': worst,
        'idle ms': idle,
        'load s': seconds,
        'peak MiB': peak,
      }
      if (only) throw new Enough()
      return outcome
    }
    await SCENES[name](clients, row).catch((error) => {
      if (!(error instanceof Enough)) throw error
    })
  } finally {
    bystanders.kill('SIGKILL')
    print(name, table)
  }
  return table
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      postgres: { type: 'boolean' },
      row: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  })
  if (values.help) return console.log(HELP)
  const unknown = positionals.find((name) => !Object.hasOwn(SCENES, name))
  if (unknown) throw new Error(`"${unknown}" is no scene; see --help`)

  const rows: Table = {}
  for (const name of (positionals.length
    ? positionals
    : Object.keys(SCENES)) as (keyof typeof SCENES)[]) {
    const WANDPLAY_CACHE = mkdtempSync(join(tmpdir(), 'wandplay-bench-'))
    const env = { WANDPLAY_RATE_LIMITS: 'on', WANDPLAY_TRUST_PROXY: 'loopback', WANDPLAY_CACHE }
    const table = await withSubject(values.postgres ? 'postgres' : 'embedded', { env }, (subject) =>
      playScene(name, subject, values.row),
    ).finally(() => rmSync(WANDPLAY_CACHE, { recursive: true }))
    Object.assign(rows, table)
  }
  const titles = Object.keys(rows)
  if (titles.length === 0) throw new Error(`no row has "${values.row}" in its title`)
  const over = titles.filter((title) => Number(rows[title]?.['worst ×']) >= LIMIT)
  if (over.length > 0) throw new Error(`${LIMIT}× or more: ${over.join('; ')}`)
  console.log(`All ${titles.length} rows are under ${LIMIT}×.`)
}

await main().catch((error) => {
  console.error(`bench: ${error.message}`)
  process.exitCode = 1
  setTimeout(() => process.exit(), 3000).unref()
})
