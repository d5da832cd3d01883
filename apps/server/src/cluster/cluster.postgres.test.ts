import getPort from 'get-port'
import { expect, onTestFinished, test } from 'vitest'
import { callers } from '../../test/caller.ts'
import { serve } from '../../test/command.ts'
import { freshDatabase } from '../../test/storage.ts'

/** Real processes on one database, with people who can call on any of them. */
async function nodes(count) {
  const DATABASE_URL = await freshDatabase(process.env.WANDPLAY_TEST_POSTGRES)
  const start = async () => {
    const node = await serve({ DATABASE_URL, PORT: String(await getPort()) })
    const people = callers(() => node.url)
    onTestFinished(people.closeAll)
    return { ...node, ...people }
  }
  return Promise.all(Array.from({ length: count }, start))
}

test('duelists and a spectator on three nodes see one duel', async () => {
  const [first, second, third] = await nodes(3)
  const [ash, birch, spectator] = [await first.guest(), await second.guest(), third.caller()]
  const { id } = await ash.post('/api/matches', { discipline: 'wizardly' })
  for (const viewer of [ash, birch, spectator]) await viewer.watch(id)
  await birch.post(`/api/matches/${id}/seats`)
  await expect.poll(() => ash.heard('watchers').at(-1)?.watchers).toBe(1)

  for (let round = 1; round <= 10; round++) {
    const acks = await Promise.all([ash.move(id, round, 'flick'), birch.move(id, round, 'parry')])
    expect(acks).toEqual([{ ok: true }, { ok: true }])
    expect((await spectator.view(id)).round).toBe(round + 1)
  }
  for (const viewer of [ash, birch, spectator]) {
    const rounds = () => viewer.heard('reveal').map(({ round }) => round)
    await expect.poll(rounds).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
    expect(viewer.heard('locked')).toHaveLength(10)
  }

  await ash.send('emote', { match: id, emote: 'slap' })
  await Promise.all([ash, birch].map((player) => player.post(`/api/matches/${id}/rematch`)))
  await expect.poll(() => spectator.heard('emote')).toHaveLength(1)
  await expect.poll(() => spectator.heard('view').at(-1).rematch.match).toBeTypeOf('string')
  expect((await birch.get('/api/lobby')).yours).toHaveLength(1)
})

test('the queue pairs across nodes, a result is rated once, and a sign-out reaches all', async () => {
  const [first, second] = await nodes(2)
  const account = async (node, name) =>
    node.caller(await node.caller().post('/api/accounts', { name, password: 'long enough' }))
  const [ash, birch] = [await account(first, 'Ash'), await account(second, 'Birch')]
  const tab = second.caller({ token: ash.token })
  await Promise.all([ash, tab, birch].map((each) => each.send('seek', { discipline: 'wizardly' })))
  for (const each of [ash, tab, birch])
    await expect.poll(() => each.heard('matched')).toHaveLength(1)
  const { match } = ash.heard('matched')[0]
  expect([tab, birch].map((each) => each.heard('matched')[0].match)).toEqual([match, match])

  await Promise.all([ash.move(match, 1, 'flick'), birch.move(match, 1, 'parry')])
  await Promise.all([ash.resign(match), tab.resign(match)])
  expect(await birch.get('/api/players/Birch')).toMatchObject({ wins: 1, rating: 1662 })

  await ash.http('DELETE', '/api/sessions')
  await expect.poll(() => tab.socket.connected).toBe(false)
})

test('when a node dies, its clocks start afresh on another', async () => {
  const [doomed, survivor] = await nodes(2)
  const { id, ash } = await doomed.duel({ clock: 'quick' })
  await ash.move(id, 1, 'flick')
  const watched = await doomed.duel({ clock: 'quick' })
  const spectator = survivor.caller()
  const { deadline } = await spectator.watch(watched.id)
  // Just before the deadline, which the survivor must not call before it knows.
  await expect.poll(Date.now).toBeGreaterThan(deadline - 1500)
  await doomed.kill()

  await expect.poll(() => spectator.heard('view').at(-1)?.deadline).toBeGreaterThan(deadline)
  expect(spectator.heard('reveal')).toEqual([])
  // Nobody has asked the survivor for the first duel: the lobby reads it from the database.
  const round = async () => (await spectator.get('/api/lobby')).duels.find((d) => d.id === id).round
  await expect.poll(round, { interval: 250 }).toBe(2)
  expect((await spectator.view(id)).rounds[0].moves).toEqual(['flick', null])
})

test('players notice a node that has vanished without closing their connections', async () => {
  const [frozen, survivor] = await nodes(2)
  const { id, ash } = await frozen.duel()
  // Its count reaches the other node only once the two know of each other.
  await frozen.caller().watch(id)
  await expect.poll(async () => (await survivor.caller().view(id)).watchers).toBe(1)
  await ash.watch(id)
  const { _pingInterval, _pingTimeout } = ash.socket.io.engine
  expect(_pingInterval + _pingTimeout).toBeLessThan(10_000)

  frozen.child.kill('SIGSTOP')
  expect(await new Promise((resolve) => ash.socket.once('disconnect', resolve))).toBe(
    'ping timeout',
  )
  expect(await survivor.caller({ token: ash.token }).move(id, 1, 'flick')).toEqual({ ok: true })
})
