import { expect, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()

/** Everything a viewer was sent, less the list of moves that they may choose from. */
const bytesSentTo = (viewer) => viewer.received.join().replace(/"choices":\[[^\]]*\]/g, '')

test('a locked move reaches its owner alone, and never leaves a resigned duel', async () => {
  const { id, ash, birch } = await server.duel()
  const others = [birch, server.caller(), await server.guest()]
  for (const viewer of [ash, ...others]) await viewer.watch(id)
  await ash.move(id, 1, 'swish')

  const pry = async () => {
    for (const viewer of others) {
      await viewer.watch(id)
      await viewer.view(id)
      await viewer.get(`/api/matches/${id}/record`)
      await viewer.get('/api/lobby')
      await viewer.move(id, 2, 'flick')
    }
  }
  await pry()
  expect(bytesSentTo(ash)).toContain('swish')
  await birch.resign(id)
  await pry()
  await server.restart()
  await pry()

  const [{ input }] = await server.db.entry.findMany({ where: { matchId: id, position: 3 } })
  expect(input.move).toBe('swish')
  for (const viewer of others) {
    expect(bytesSentTo(viewer)).not.toMatch(/swish/i)
    expect(bytesSentTo(viewer)).not.toContain(input.salt)
  }
})

test('the seed stays secret until the end', async () => {
  const { id, ash, play } = await server.duel()
  await ash.watch(id)
  await play(1, 'flick', 'flick')
  await ash.get(`/api/matches/${id}/record`)
  const before = ash.received.join()
  await ash.resign(id)
  const { seed, seedHash } = await ash.get(`/api/matches/${id}/record`)
  expect(before).toContain(seedHash)
  expect(before).not.toContain(seed)
})

test('a Grand Master alone learns the kind of the move, and gets a fresh clock', async () => {
  const { id, ash, birch } = await server.duel({ duelists: [{ rank: 'grand-master' }, {}] })
  const spectator = server.caller()
  for (const viewer of [ash, birch, spectator]) await viewer.watch(id)
  expect((await ash.move(id, 1, 'parry')).error.code).toBe('move.not_your_turn')
  await server.time.advance(20_000)
  await birch.move(id, 1, 'swish')

  const deadline = server.time.now() + 30_000
  expect(await ash.watch(id)).toMatchObject({ secret: { foresight: 'attack' }, deadline })
  expect(ash.heard('locked')).toMatchObject([{ now: { secret: { foresight: 'attack' } } }])
  expect(JSON.stringify({ ...(await ash.view(id)), choices: [] })).not.toContain('swish')
  await spectator.watch(id)
  expect(bytesSentTo(spectator)).not.toMatch(/attack|swish/)
})
