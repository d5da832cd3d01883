import { expect, onTestFinished, test } from 'vitest'
import { callers } from '../../test/caller.ts'
import { PASSWORD } from '../../test/duelists.ts'
import { ManualTime } from '../../test/manual-time.ts'
import { freshDatabase } from '../../test/storage.ts'
import { startServer } from '../server.ts'
import { readSettings } from '../settings.ts'
import { TOKEN_CHECK_MS } from '../sockets/revocation.ts'

test('a token revoked on one node stops on another, even one that misses the message', async () => {
  const DATABASE_URL = await freshDatabase(process.env.WANDPLAY_TEST_POSTGRES)
  const time = new ManualTime()
  const settings = readSettings({ DATABASE_URL, PORT: '0', WANDPLAY_LOG: 'silent' })
  const servers = [await startServer(settings, time), await startServer(settings, time)]
  const [here, there] = servers.map(({ url }) => callers(() => url))
  onTestFinished(async () => {
    for (const node of [here, there]) node.closeAll()
    await Promise.all(servers.map((server) => server.close()))
  })
  await expect.poll(() => servers.map(({ cluster }) => cluster.size)).toEqual([2, 2])

  const signUp = { name: 'Golem', password: PASSWORD, bot: true }
  const owner = here.caller(await here.caller().post('/api/accounts', signUp))
  const { id } = await owner.post('/api/matches', { discipline: 'wizardly', opponent: 'npc' })
  const programs = []
  for (const name of ['told', 'speaks', 'listens']) {
    programs.push(there.caller(await owner.post('/api/me/tokens', { name })))
    await programs.at(-1).watch(id)
  }
  const [told, speaks, listens] = programs
  const revoke = (token) => owner.http('DELETE', `/api/me/tokens/${token.id}`)
  const connected = () => programs.map(({ socket }) => socket.connected)
  await expect
    .poll(async () => (await owner.get('/api/bots')).bots)
    .toMatchObject([{ name: 'Golem' }])

  await revoke(told)
  expect((await told.get('/api/me')).error.code).toBe('auth.bad_token')
  await expect.poll(connected).toEqual([false, true, true])

  servers[1].io.sockets.adapter.onMessage = () => {}
  await Promise.all([revoke(speaks), revoke(listens)])
  expect((await speaks.move(id, 1, 'dodge')).error.code).toBe('auth.bad_token')
  await expect.poll(connected).toEqual([false, false, true])
  await time.advance(TOKEN_CHECK_MS)
  await expect.poll(connected).toEqual([false, false, false])
  expect((await owner.view(id)).locked[0]).toBe(false)
})
