import { expect, test } from 'vitest'
import { PASSWORD } from '../../../test/duelists.ts'
import { twoNodes } from '../../../test/two-nodes.ts'

/** A guest with a move locked on one node, who signs in on the other. */
async function mergedElsewhere({ deaf }) {
  const { servers, here, there, time } = await twoNodes()
  const { id, ash: guest, birch } = await there.duel({ clock: 'none' })
  await birch.watch(id)
  await guest.move(id, 1, 'flick')
  const credentials = { name: 'Rowan', password: PASSWORD }
  const rowan = there.caller(await here.caller().post('/api/accounts', credentials))
  await rowan.watch(id)
  if (deaf) servers[1].io.sockets.adapter.onMessage = () => {}
  await here
    .caller({ token: guest.token })
    .post('/api/sessions', { ...credentials, bringGuest: true })
  return { id, rowan, birch, time }
}

test.each([false, true])('another node seats the account (news lost: %s)', async (deaf) => {
  const { rowan, time } = await mergedElsewhere({ deaf })
  if (deaf) await time.advance(2000)
  await expect.poll(() => rowan.heard('view').at(-1)).toMatchObject({ seat: 0, move: 'flick' })
})

test('a node that has yet to hear of a merge takes the account’s move', async () => {
  const { id, rowan, birch } = await mergedElsewhere({ deaf: true })
  await birch.move(id, 1, 'dodge')
  expect(await rowan.move(id, 2, 'flick')).toEqual({ ok: true })
})
