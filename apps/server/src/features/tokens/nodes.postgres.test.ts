import { expect, test } from 'vitest'
import { PASSWORD } from '../../../test/duelists.ts'
import { twoNodes } from '../../../test/two-nodes.ts'
import { ONLINE_MS } from '../../core/players/online.ts'
import { TOKEN_CHECK_MS } from '../../core/players/revocation.ts'

test('a token revoked on one node stops on another, even one that misses the message', async () => {
  const { servers, here, there, time } = await twoNodes()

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
  await time.advance(ONLINE_MS)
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
