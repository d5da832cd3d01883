import { Wandplay } from '@wandplay/client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ManualTime } from '../../../test/manual-time.ts'
import { testServer } from '../../../test/test-server.ts'
import { SolutionLibrary } from '../../core/solutions/library.ts'

const server = testServer()
const discipline = 'wizardly'

test('one call each makes a duel, fills it, starts its clock and follows it', async () => {
  const [ash, birch] = [await server.guest('Ash'), await server.guest('Birch')]
  const { id: match, url, view } = await ash.send('create', { discipline })
  expect(view).toMatchObject({ id: match, url, seat: 0, status: 'open' })

  const sat = await birch.send('sit', { match })
  expect(sat).toMatchObject({ seat: 1, view: { seat: 1, deadline: server.time.now() + 30_000 } })
  expect((await birch.send('sit', { match })).error.code).toBe('match.already_seated')
  await Promise.all([ash.move(match, 1, 'flick'), birch.move(match, 1, 'parry')])
  for (const player of [ash, birch]) await expect.poll(() => player.heard('reveal')).toHaveLength(1)
  expect((await ash.get('/api/notices')).notices).toEqual([])
})

test('they refuse what the HTTP calls refuse, and leave the socket watching nothing', async () => {
  const { id: match } = await server.challenge()
  const [visitor, late] = [server.caller(), await server.guest('Cedar')]
  const codeOf = async (caller, ...event) => (await caller.send(...event)).error.code
  expect(await codeOf(visitor, 'create', { discipline })).toBe('auth.required')
  expect(await codeOf(visitor, 'sit', { match })).toBe('auth.required')
  expect(await codeOf(late, 'create', { discipline: 'chess' })).toBe('request.invalid')
  expect(await codeOf(late, 'sit', { match: 'nowhere' })).toBe('match.not_found')
  const { error } = await late.post(`/api/matches/${match}/seats`)
  expect(await codeOf(late, 'sit', { match })).toBe(error.code)
  expect(server.audience.isWatched(match)).toBe(false)
})

test('a player sits under the name that they have now, and not the one that they connected with', async () => {
  const ash = await server.guest('Ash')
  await ash.send('time', {})
  await ash.http('PATCH', '/api/me', { name: 'Rowan' })
  const { view } = await ash.send('create', { discipline })
  expect(view.seats[0].player.name).toBe('Rowan')
})

test('the client follows what it makes with no watch, and stays connected to a lone node', async () => {
  const client = new Wandplay({ url: server.url })
  onTestFinished(() => client.close())
  await client.enter('POST /api/guests')
  const sent = []
  client.socket.onAnyOutgoing((name) => name === 'time' || sent.push(name))
  await client.send('subscribe', { topics: [] })
  const { id } = client.socket

  const match = await client.create({ discipline, opponent: 'npc' })
  client.route(match.id)
  await match.move('parry')
  await match.until(({ round }) => round === 2)
  expect(sent).toEqual(['subscribe', 'create', 'move'])
  expect(client.socket.id).toBe(id)
})

test('the client waits for a duel whose opponent is slow to study', async () => {
  const client = new Wandplay({ url: server.url })
  onTestFinished(() => client.close())
  await client.enter('POST /api/guests')
  await client.send('time', {})
  // The line is sound, and the acknowledgement alone is timed by this clock.
  const clock = new ManualTime()
  vi.spyOn(client.pulse, 'check').mockImplementation(() => {})
  Object.assign(client.socket.io, {
    setTimeoutFn: (fire, ms) => clock.after(ms, fire),
    clearTimeoutFn: (cancel) => cancel?.(),
  })
  const consult = vi.spyOn(SolutionLibrary.prototype, 'consult')
  onTestFinished(() => consult.mockRestore())
  consult.mockImplementation(() => clock.advance(30_000).then(() => null))

  const match = await client.create({ discipline, opponent: 'archmage' })
  expect(consult).toHaveBeenCalled()
  expect(match.snapshot().view.locked).toEqual([false, true])
})

test('with no connection, the client soon gives a new duel up, and does not make it later', async () => {
  const client = new Wandplay({ url: server.url })
  onTestFinished(() => client.close())
  const guest = await client.enter('POST /api/guests')
  vi.spyOn(client, 'open').mockImplementationOnce(() => {})
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  const making = client.create({ discipline })
  vi.advanceTimersByTime(8000).useRealTimers()
  await expect(making).rejects.toMatchObject({ code: 'server.unreachable' })

  const { id } = await client.create({ discipline })
  const seats = await server.db.seat.findMany({ where: { playerId: guest.id } })
  expect(seats).toMatchObject([{ matchId: id }])
})
