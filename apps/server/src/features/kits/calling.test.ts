import { verifyRecord } from '@wandplay/rules/proof'
import { expect, test } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const { account } = duelists(server)

const bring = (player, calling) => player.http('PUT', '/api/me/kits/devices', { kit: { calling } })

test.each([false, true])('a calling shows only once all have sat (rated: %s)', async (rated) => {
  const [ash, birch] = [await account(), await account()]
  await bring(ash, 'cleric')
  await bring(birch, 'magic-user')
  const terms = { discipline: 'devices', rated, rules: { roundLimit: 1 } }
  const { id } = await ash.post('/api/matches', terms)
  const { opening, scene } = await birch.view(id)
  expect(opening.duelists.map(({ unchosen }) => unchosen)).toEqual([true, true])
  await bring(ash, 'fighter')
  expect(await birch.view(id)).toMatchObject({ opening, scene })

  await birch.post(`/api/matches/${id}/seats`)
  const begun = (await birch.view(id)).opening.duelists
  expect(begun.map(({ vitals }) => vitals.calling)).toEqual(['fighter', 'magic-user'])
  await Promise.all([ash.watch(id), birch.watch(id)])
  await expect.poll(async () => (await ash.view(id)).waiting).toBe(false)
  await Promise.all([ash, birch].map((player) => player.move(id, 1, { action: 'deflect' })))
  const record = await birch.get(`/api/matches/${id}/record`)
  expect(verifyRecord(record)).toMatchObject({ finding: 'sound' })
})
