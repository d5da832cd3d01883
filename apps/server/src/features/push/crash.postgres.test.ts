import { expect, onTestFinished, test } from 'vitest'
import { callers } from '../../../test/caller.ts'
import { serve } from '../../../test/command.ts'
import { ManualTime } from '../../../test/manual-time.ts'
import { pushService } from '../../../test/push-service.ts'
import { storageForTest } from '../../../test/storage.ts'
import { readSettings } from '../../platform/runtime/settings.ts'
import { startServer } from '../../server.ts'
import { RETRY_MS } from './courier.ts'
import { PUSH_MS } from './index.ts'

test('a notice survives kill -9, and two nodes deliver it once', async () => {
  const service = await pushService()
  onTestFinished(service.close)
  const env = { ...(await storageForTest({ migrated: true })), WANDPLAY_PUSH_HOSTS: service.origin }
  const doomed = await serve(env)
  const time = new ManualTime(Date.now() + 60_000)
  const settings = readSettings({ ...env, PORT: '0', WANDPLAY_LOG: 'silent' })
  const nodes = [await startServer(settings, time), await startServer(settings, time)]
  const [first, here, there] = [doomed, ...nodes].map(({ url }) => callers(() => url))
  onTestFinished(async () => {
    for (const node of [first, here, there]) node.closeAll()
    await Promise.all(nodes.map((node) => node.close()))
  })
  const { db } = nodes[0]

  const { id, ash, birch } = await first.duel({ clock: 'days1' })
  await ash.move(id, 1, 'flick')
  // Or the first node might push word of the taken seat, before the device is made quiet.
  await db.notice.deleteMany()
  const device = service.device()
  await ash.http('PUT', '/api/push', device.subscription)
  // So that the first node cannot push it in the moment before it dies.
  await db.device.updateMany({ data: { quietUntil: new Date(time.now()) } })
  await birch.resign(id)
  await doomed.kill()

  const { notices } = await there.caller({ token: ash.token }).get('/api/notices')
  expect(notices).toMatchObject([{ kind: 'ended', match: id, read: false }])
  await time.advance(PUSH_MS)
  await expect.poll(() => db.push.count()).toBe(0)
  await time.advance(RETRY_MS)
  expect(device.got).toMatchObject([{ title: 'You beat Birch' }])

  const tabs = [here, there].map((node) => node.caller({ token: ash.token }))
  for (const tab of tabs) await tab.send('subscribe', { topics: [] })
  await tabs[0].post(`/api/notices/${notices[0].id}/read`)
  await expect.poll(() => tabs.map((tab) => tab.heard('notices').length)).toEqual([1, 1])
})
