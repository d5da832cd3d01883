import { expect, test } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { race } from '../../../test/race.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const { account, seek } = duelists(server)

const stuck = () => server.db.$queryRaw`
  SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`

test('a pass that comes while a seeker is being banned waits, and does not deadlock', async () => {
  const [admin, ash, birch] = [await account(), await account(), await account()]
  await server.db.account.update({ where: { playerId: admin.id }, data: { admin: true } })
  await seek(ash)

  const ban = () => admin.post(`/api/admin/players/${encodeURIComponent(ash.name)}/ban`, {})
  async function seekMeanwhile() {
    await expect.poll(stuck).toHaveLength(1)
    return seek(birch)
  }
  const answers = await race(server, 'Account', [ban, seekMeanwhile])
  expect(answers.map(({ error }) => error)).toEqual([undefined, undefined])
  expect(await server.db.seek.findMany()).toMatchObject([{ playerId: birch.id }])
})
