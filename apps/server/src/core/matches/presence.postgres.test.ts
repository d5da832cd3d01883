import { expect, test } from 'vitest'
import { twoNodes } from '../../../test/two-nodes.ts'

test('each node knows who is looking on the other', async () => {
  const { servers, here } = await twoNodes()
  const { id: match, ash } = await here.duel({ clock: 'days1' })
  const looking = () => servers.map(({ audience }) => audience.isLooking(match, ash.id))
  await ash.watch(match)
  await expect.poll(looking).toEqual([true, true])
  await ash.send('look', { match, hidden: true })
  await expect.poll(looking).toEqual([false, false])
})
