import { BREAK_MS } from '@wandplay/rules/tournament'
import { expect, test } from 'vitest'
import { twoNodes } from '../../../test/two-nodes.ts'
import { SCHEDULE_MS } from './scheduler.ts'

test('two nodes that both direct a tournament begin each duel once, and one finishes it alone', async () => {
  const { servers, here, there, time } = await twoNodes()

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
  for (const ms of [SCHEDULE_MS, BREAK_MS]) await time.advance(ms)
  await expect.poll(() => guests[0].heard('called')).toHaveLength(2)
  await guests[1].move(guests[0].heard('called')[1].match, 1, 'flick')
  await guests[0].resign(guests[0].heard('called')[1].match)
  await time.advance(SCHEDULE_MS)
  expect((await organiser.get(`/api/tournaments/${id}`)).winner.id).toBe(guests[1].id)
})
