import { expect, test } from 'vitest'
import { twoNodes } from '../../../test/two-nodes.ts'

test('each node knows who is looking on the other', async () => {
  const { servers, here } = await twoNodes()
  const { id: match, ash } = await here.duel({ clock: 'days1' })
  const looking = () =>
    Promise.all(servers.map(({ audience }) => audience.findsLooking(match, ash.id)))
  await ash.watch(match)
  await expect.poll(looking).toEqual([true, true])
  await ash.send('look', { match, hidden: true })
  await expect.poll(looking).toEqual([false, false])
})

test('a clock starts, once, when its players are there on different nodes', async () => {
  const { servers, here, there, time } = await twoNodes()
  const { id: match, ash, birch } = await here.challenge()
  const afar = there.caller({ token: birch.token })
  await ash.send('watch', { match, hidden: true })
  await afar.watch(match)
  await expect.poll(() => ash.heard('view').at(-1)).toMatchObject({ waiting: true, absent: [0] })

  await ash.send('look', { match })
  const running = { waiting: false, deadline: time.now() + 30_000 }
  for (const tab of [ash, afar])
    await expect.poll(() => tab.heard('view').at(-1)).toMatchObject(running)
  expect(await servers[0].db.entry.count({ where: { matchId: match } })).toBe(3)
})
