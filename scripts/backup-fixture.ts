// Plays a little on a new server, and saves its backup as a fixture for `stored.test.ts`.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { BACKUP_FORMAT } from '../apps/server/src/backup/format.ts'
import { readMigrations } from '../apps/server/src/database/migrations.ts'
import { startServer } from '../apps/server/src/server.ts'
import { readSettings } from '../apps/server/src/settings.ts'
import { Wandplay } from '../packages/client/src/index.ts'

const env = { WANDPLAY_DATA: mkdtempSync(join(tmpdir(), 'wandplay-')), DATABASE_URL: '', PORT: '0' }
const server = await startServer(readSettings(env))
const [ash, birch] = [new Wandplay({ url: server.url }), new Wandplay({ url: server.url })]
await ash.account.signUp('Ash', 'correct horse')
await birch.account.signUp('Birch', 'correct horse')

const [rated] = await Promise.all([ash.seek('wizardly'), birch.seek('wizardly')])
const friendly = await ash.createMatch({ discipline: 'wizardly', clock: 'none' })
await birch.takeSeat(friendly.id)
for (const match of [String(rated), friendly.id]) {
  await ash.send('move', { match, round: 1, move: 'flick', entropy: 'ash' })
  await birch.send('move', { match, round: 1, move: 'parry', entropy: 'birch' })
}
await birch.send('resign', { match: String(rated) })
await ash.send('move', { match: friendly.id, round: 2, move: 'lunge' })
for (const player of [ash, birch]) player.close()
await server.close()

const name = `format-${BACKUP_FORMAT}-${readMigrations().at(-1)?.name}.jsonl.gz`
const file = `apps/server/src/backup/fixtures/${name}`
for (const command of [
  ['admin', 'Ash'],
  ['backup', file, ...process.argv.slice(2)],
]) {
  execFileSync(process.execPath, ['apps/server/dist/wandplay.js', ...command], {
    env: { ...process.env, ...env },
    stdio: 'inherit',
  })
}
rmSync(env.WANDPLAY_DATA, { recursive: true })
