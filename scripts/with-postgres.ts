// Runs a command with a throwaway PostgreSQL, which the server's tests then use for their databases.
import { spawnSync } from 'node:child_process'
import { startPostgres } from './postgres.ts'

const postgres = await startPostgres()
const [command = '', ...args] = process.argv.slice(2)
const { status } = spawnSync(command, args, {
  stdio: 'inherit',
  env: { ...process.env, WANDPLAY_TEST_POSTGRES: postgres.url },
})
await postgres.stop()
process.exitCode = status ?? 1
