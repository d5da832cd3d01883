import { Wandplay } from '@wandplay/client'
import { expect, onTestFinished, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()

test('a player is looking while any of their tabs shows the match', async () => {
  const { id: match, ash, birch } = await server.duel({ clock: 'days1' })
  const looking = () => [ash, birch].map(({ id }) => server.audience.isLooking(match, id))
  const tab = server.caller({ token: ash.token })

  await birch.send('look', { match })
  await ash.send('watch', { match, hidden: true })
  expect(looking()).toEqual([false, false])
  await ash.send('look', { match, hidden: false })
  await tab.watch(match)
  await ash.send('look', { match, hidden: true })
  expect(looking()).toEqual([true, false])
  await tab.send('unwatch', { match })
  await birch.watch(match)
  expect(looking()).toEqual([false, true])
  birch.close()
  await expect.poll(looking).toEqual([false, false])
})

test('a followed match says how it stands after a restart, and not how it stood before', async () => {
  const { id, ash } = await server.duel({ clock: 'days1' })
  const client = new Wandplay({ url: server.url, token: ash.token })
  const followed = client.follow(id)
  onTestFinished(() => {
    followed.close()
    client.close()
  })
  const looking = () => server.audience.isLooking(id, ash.id)
  await expect.poll(looking).toBe(true)

  await server.restart(async () => {
    await expect.poll(() => client.socket.connected).toBe(false)
    followed.refresh()
    followed.setHidden(true)
  })
  await expect.poll(() => server.audience.isWatched(id), { timeout: 10_000 }).toBe(true)
  expect(looking()).toBe(false)
  followed.setHidden(false)
  await expect.poll(looking).toBe(true)
})
