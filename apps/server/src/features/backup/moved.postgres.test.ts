import { join } from 'node:path'
import { expect, test } from 'vitest'
import { serve, wandplay } from '../../../test/command.ts'
import { storageForTest } from '../../../test/storage.ts'

test('the folder that a server has left for PostgreSQL is not saved in its place', async () => {
  const env = await storageForTest()
  const embedded = { ...env, DATABASE_URL: '' }
  const runOn = async (settings) => (await serve(settings)).kill('SIGTERM')
  const backUp = (settings) =>
    wandplay(['backup', join(env.WANDPLAY_DATA, 'saved'), '--overwrite'], settings).ended

  await runOn(embedded)
  await runOn(env)
  expect(await backUp(embedded)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('for PostgreSQL; give its DATABASE_URL'),
  })
  const url = Object.assign(new URL(env.DATABASE_URL), { password: 'hunter2' })
  const { stdout } = await backUp({ ...env, DATABASE_URL: url.href })
  expect(stdout).toContain(url.host + url.pathname)
  expect(stdout).not.toContain('hunter2')

  await runOn(embedded)
  expect((await backUp(embedded)).stdout).toContain(`Backed up ${env.WANDPLAY_DATA},`)
})
