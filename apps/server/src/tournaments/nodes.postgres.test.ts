import { BREAK_MS } from '@wandplay/rules/tournament'
import { expect, onTestFinished, test } from 'vitest'
import { callers } from '../../test/caller.ts'
import { ManualTime } from '../../test/manual-time.ts'
import { freshDatabase } from '../../test/storage.ts'
import { startServer } from '../server.ts'
import { readSettings } from '../settings.ts'
import { DIRECT_MS } from './director.ts'

test('two nodes that both direct a tournament begin each duel once, and one finishes it alone', async () => {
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

  const session = await here
    .caller()
    .post('/api/accounts', { name: 'Ash', password: 'a long password' })
  const organiser = here.caller(session)
  const request = { name: 'Cup', discipline: 'wizardly', format: 'knockout' }
  const { id } = await organiser.post('/api/tournaments', request)
  const guests = []
  for (const node of [here, here, there, there]) {
    const guest = await node.guest()
    await guest.post(`/api/tournaments/${id}/join`)
    await guest.send('attend', { tournament: id })
    guests.push(guest)
  }
  await organiser.post(`/api/tournaments/${id}/start`)
  await time.advance(BREAK_MS)
  await expect.poll(() => guests.map((guest) => guest.heard('called').length)).toEqual([1, 1, 1, 1])
  expect(await servers[0].db.match.count()).toBe(2)

  for (const loser of guests.slice(2)) await loser.resign(loser.heard('called')[0].match)
  await servers.pop().close()
  for (const ms of [DIRECT_MS, BREAK_MS]) await time.advance(ms)
  await expect.poll(() => guests[0].heard('called')).toHaveLength(2)
  await guests[0].resign(guests[0].heard('called')[1].match)
  await time.advance(DIRECT_MS)
  expect((await organiser.get(`/api/tournaments/${id}`)).winner.id).toBe(guests[1].id)
})
