import { expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { hearsay, say, textsIn } from '../../../test/talk.ts'
import { twoNodes } from '../../../test/two-nodes.ts'
import { hashOf } from '../../platform/runtime/ids.ts'
import { appoint } from '../admin/acts.ts'

test('a gallery is the same on two nodes, and reaches a rated duelist on neither', async () => {
  const { servers, here, there, time } = await twoNodes()
  const { account, pair } = duelists({ ...here, time })
  const [ash, birch, fan, other] = [
    await account(),
    await account(),
    await account(),
    await account(),
  ]
  const id = await pair(ash, birch)
  const room = `gallery:${id}`
  const far = there.caller({ token: other.token })
  const session = await here.caller().post('/api/sessions', { name: fan.name, password: PASSWORD })
  const signedOut = there.caller(session)
  const barred = [
    ash,
    there.caller({ token: ash.token }),
    there.caller(await birch.post('/api/me/tokens', { name: 'Script' })),
    there.caller(),
    signedOut,
  ]
  for (const each of [...barred, fan, far]) await each.watch(id)
  // As if its node had missed the order to hang up.
  await servers[0].db.session.deleteMany({ where: { tokenHash: hashOf(session.token) } })

  const texts = ['One', 'Two', 'Three']
  for (const text of texts) await say(fan, room, text)
  await expect.poll(() => hearsay(far)).toEqual([texts])
  await say(far, room, 'Four')
  const all = [...texts, 'Four']
  await expect.poll(() => hearsay(fan, far)).toEqual([all, all])
  expect([await textsIn(fan, room), await textsIn(far, room)]).toEqual([all, all])
  expect(await hearsay(...barred)).toEqual(barred.map(() => []))

  await far.send('subscribe', { topics: [`chat:${room}`] })
  await appoint(servers[0].db, fan.name, true)
  await fan.post(`/api/admin/lines/${fan.heard('said')[0].line.id}/remove`)
  await expect.poll(() => far.heard('chat')).toHaveLength(1)
  expect(await textsIn(far, room)).toEqual(all.slice(1))
})
