import { once } from 'node:events'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import getPort from 'get-port'
import { expect, onTestFinished, test } from 'vitest'
import { callers } from '../../test/caller.ts'
import { serve, wandplay } from '../../test/command.ts'
import { scratchFolder, storageForTest } from '../../test/storage.ts'

const MIGRATED = { migrated: true }

function embedded() {
  const { folder, remove } = scratchFolder()
  onTestFinished(remove)
  return { WANDPLAY_DATA: folder }
}

async function expectOneLine(env, cause) {
  const { status, stderr } = await wandplay(['serve'], env).ended
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)])
  expect(status).toBe(1)
}

test('an acknowledged move survives kill -9, and SIGTERM exits cleanly', async () => {
  const env = { ...(await storageForTest(MIGRATED)), PORT: String(await getPort()) }
  let server = await serve(env)
  const { duel, closeAll } = callers(() => server.url)
  onTestFinished(closeAll)
  const { id, ash, play } = await duel()
  await play(1, 'flick', 'flick')
  const { rounds } = await ash.view(id)
  await ash.move(id, 2, 'lunge')

  await server.kill()
  // As on a small host, where V8 would complain of a flag that it does not know.
  server = await serve({ ...env, NODE_OPTIONS: '--max-old-space-size=256' })
  expect(await ash.watch(id)).toMatchObject({ rounds, move: 'lunge', locked: [true, false] })
  expect(await server.kill('SIGTERM')).toMatchObject({ status: 0, stderr: '' })
})

test('a crash during the very first start leaves a folder that starts', async () => {
  const env = embedded()
  const first = wandplay(['serve'], env)
  const begun = join(env.WANDPLAY_DATA, 'pglite.draft', 'PG_VERSION')
  await expect.poll(() => existsSync(begun), { interval: 2, timeout: 90_000 }).toBe(true)
  await first.kill()
  const { url } = await serve(env)
  expect((await fetch(`${url}/healthz`)).status).toBe(200)
  await expectOneLine(env, /another Wandplay is using/)
})

test('a busy port gets one line', async () => {
  const squatter = createServer().listen(0, '127.0.0.1')
  await once(squatter, 'listening')
  onTestFinished(() => void squatter.close())
  const PORT = String(squatter.address().port)
  await expectOneLine({ ...(await storageForTest(MIGRATED)), PORT }, /port \d+ is in use/)
})

test('an unreachable database gets one line, without its password', async () => {
  const DATABASE_URL = `postgresql://ash:hunter2@127.0.0.1:${await getPort()}/duels`
  await expectOneLine({ DATABASE_URL }, /^(?!.*hunter2).*cannot open the database.*DATABASE_URL/)
})

test('a folder of another PostgreSQL version gets one line', async () => {
  const env = embedded()
  mkdirSync(join(env.WANDPLAY_DATA, 'pglite'))
  writeFileSync(join(env.WANDPLAY_DATA, 'pglite', 'PG_VERSION'), '16\n')
  await expectOneLine(env, /holds a PostgreSQL 16 database/)
})

test.each([
  [{ PORT: 'eighty' }, /PORT: expected a port number/],
  [{ PUBLIC_URL: 'duels.example' }, /PUBLIC_URL: expected an address/],
  [{ DATABASE_URL: 'mysql://x' }, /DATABASE_URL: expected postgresql/],
])('the setting %j gets one line', expectOneLine)

test('a program may stop reading once it has the address', async () => {
  const server = await serve({ ...(await storageForTest(MIGRATED)), DATABASE_URL: '' })
  server.child.stdout.destroy()
  expect(server.output.stdout).toMatch(/ready at .*\nOnly this machine.*\nIts data is in .*\n$/)
  expect(await server.kill('SIGTERM')).toMatchObject({ status: 0, stderr: '' })
})
