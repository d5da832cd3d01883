// Run at a release. Plays a little of everything on a new server, and keeps what users would have
// stored, with how each duel went on afterwards. `releases.test.ts` holds later versions to it.
import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gzipSync } from 'node:zlib'
import { readSettings } from '../apps/server/src/platform/runtime/settings.ts'
import { startServer } from '../apps/server/src/server.ts'
import manifest from '../package.json' with { type: 'json' }
import { Wandplay } from '../packages/client/src/index.ts'
import { DISCIPLINES } from '../packages/rules/src/index.ts'

const folder = join('apps/server/test/releases', manifest.version)
// Fails if it is there: a release's fixtures are never made again.
mkdirSync(folder)

const env = { WANDPLAY_DATA: mkdtempSync(join(tmpdir(), 'wandplay-')), DATABASE_URL: '', PORT: '0' }
const server = await startServer(readSettings(env))
const wandplay = (...command: string[]) =>
  promisify(execFile)(process.execPath, ['apps/server/dist/wandplay.js', ...command], {
    env: { ...process.env, ...env },
  })

async function signUp(name: string) {
  const client = new Wandplay({ url: server.url })
  await client.enter('POST /api/accounts', {
    body: { name, password: 'correct horse' },
  })
  const textAt = async (path: string) => (await client.download(path)).text()
  return Object.assign(client, { name, textAt })
}
const [ash, birch, cedar] = [await signUp('Ash'), await signUp('Birch'), await signUp('Cedar')]
const everyone = [ash, birch, cedar]

/** Plays until that round is reached or nobody has a move, and gives what each player sent. */
async function play(match: string, until = Number.POSITIVE_INFINITY) {
  const sent = []
  for (let before = -1; sent.length > before; ) {
    before = sent.length
    for (const player of everyone) {
      const { round, seat, choices, question } = await player.call('GET /api/matches/:id', {
        params: { id: match },
      })
      if (round >= until || seat === null) continue
      if (question) {
        const payload = { match, round, question: question.index, answer: question.options[0] }
        await player.send('answer', payload)
        sent.push({ by: player.name, event: 'answer', payload })
      } else if (choices.length > 0) {
        const move = choices[(round * (seat + 2)) % Math.min(choices.length, 5)]
        const payload = { match, round, move, entropy: player.name }
        await player.send('move', payload)
        sent.push({ by: player.name, event: 'move', payload })
      }
    }
  }
  return sent
}

async function challenge(discipline: string, clock: 'none' | 'days3') {
  const { id } = await ash.call('POST /api/matches', {
    body: { discipline, clock, rules: { roundLimit: 8 } },
  })
  await birch.call('POST /api/matches/:id/seats', { params: { id } })
  return id
}

const finished: string[] = []
const running: string[] = []

for (const { id: discipline } of DISCIPLINES) {
  const over = await challenge(discipline, 'none')
  await play(over)
  finished.push(over)
  const record = await ash.textAt(`/api/matches/${over}/record`)
  writeFileSync(join(folder, `record-${discipline}.json`), record)
  running.push(await challenge(discipline, 'days3'))
}

const [rated] = await Promise.all([ash.seek('wizardly'), birch.seek('wizardly')])
await play(String(rated), 2)
await birch.send('resign', { match: String(rated) })
finished.push(String(rated))

const { id: tournament } = await ash.call('POST /api/tournaments', {
  body: {
    name: 'Autumn Cup',
    discipline: 'sculpt',
    format: 'swiss',
    rounds: 2,
    clock: 'days3',
    rules: { roundLimit: 4 },
  },
})
for (const player of everyone) await player.tournaments.act(tournament, 'join')
const called = new Promise<{ match: string }>((resolve) => birch.socket.once('called', resolve))
await ash.tournaments.act(tournament, 'start')
running.push((await called).match)

const { id: table } = await ash.call('POST /api/tables', { body: { name: 'Thursday' } })
const params = { id: table }
const sheets = Object.fromEntries(
  DISCIPLINES.map(({ id, campaign }) => [id, Object.values(campaign.readyMade)[0] ?? {}]),
)
for (const name of ['Maltas', 'Oriel'])
  await ash.call('POST /api/tables/:id/add', { params, body: { name, sheets } })
await ash.call('POST /api/tables/:id/add', { params, body: { name: 'The Hag', npc: true, sheets } })
await ash.call('POST /api/tables/:id/time', { params, body: { hours: 8 } })
await ash.call('POST /api/tables/:id/customs', { params, body: { inTown: false } })
const seats = []
for (const [side, player] of [birch, cedar].entries()) {
  const character = String((await ash.call('GET /api/tables/:id', { params })).characters[side]?.id)
  await player.call('POST /api/tables/:id/take', { params, body: { character } })
  seats.push({ character, side })
}
writeFileSync(join(folder, 'characters.json'), await ash.textAt(`/api/tables/${table}/characters`))
const { encounters } = await ash.call('POST /api/tables/:id/encounter', {
  params,
  body: {
    discipline: 'devices',
    rules: { roundLimit: 4 },
    seats,
  },
})
running.push(...encounters.map(({ id }) => id))

await ash.call('POST /api/forge/craft', { body: { level: 1, shares: { fire: 100 } } })
await wandplay('admin', 'Ash')

// Each is left with a round played, and one move locked in the next.
for (const match of running) {
  await play(match, 2)
  const { round, choices } = await birch.call('GET /api/matches/:id', { params: { id: match } })
  if (choices.length > 0) await birch.send('move', { match, round, move: choices[0] })
}
await wandplay('backup', join(folder, 'backup.jsonl.gz'))
const { notes } = await ash.call('GET /api/tables/:id', { params })

const matches = []
for (const id of [...finished, ...running]) {
  const sent = await play(id)
  const { discipline, rulesVersion, rounds, result } = await ash.call('GET /api/matches/:id', {
    params: { id },
  })
  const told = rounds.map(({ moves, dice, events, scene }) => ({ moves, dice, events, scene }))
  const story = await ash.textAt(`/api/matches/${id}/account`)
  matches.push({ id, discipline, rulesVersion, sent, rounds: told, result, story })
}
const sequel = { tournament, table, notes, matches }
writeFileSync(join(folder, 'sequel.json.gz'), gzipSync(JSON.stringify(sequel)))

for (const player of everyone) player.close()
await server.close()
rmSync(env.WANDPLAY_DATA, { recursive: true })
