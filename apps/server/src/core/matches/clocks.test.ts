import { expect, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()

test.each([
  ['quick', 10_000],
  ['standard', 30_000],
  [undefined, 30_000],
])('the %s clock gives %i ms a round', async (clock, ms) => {
  const { id, ash, birch } = await server.duel({ clock })
  await ash.move(id, 1, 'flick')
  await server.time.advance(ms - 1)
  expect(await ash.view(id)).toMatchObject({ round: 1, deadline: server.time.now() + 1 })
  await server.time.advance(1)
  expect(await ash.view(id)).toMatchObject({
    rounds: [{ moves: ['flick', null] }],
    missed: [0, 1],
    deadline: server.time.now() + ms,
  })
  expect((await birch.move(id, 1, 'dodge')).error.code).toBe('move.too_late')
})

test('with no clock a round waits', async () => {
  const { id, ash } = await server.duel({ clock: 'none' })
  await server.time.advance(3_600_000)
  expect(await ash.view(id)).toMatchObject({ round: 1, deadline: null })
})

test('three missed rounds forfeit, with nobody watching', async () => {
  const { id, ash, play } = await server.duel({ clock: 'quick' })
  await play(1, 'dodge', 'dodge')
  for (const round of [2, 3, 4]) {
    await ash.move(id, round, 'flick')
    await server.time.advance(10_000)
  }
  const { result } = await ash.get(`/api/matches/${id}/record`)
  expect(result).toEqual({ winner: 0, by: 'forfeit' })
})

test('a friendly duel is called off, not lost, by someone who never made a move', async () => {
  const { id, ash, birch } = await server.duel({ clock: 'quick' })
  for (const round of [1, 2, 3]) {
    expect(await birch.move(id, round, 'flick')).toEqual({ ok: true })
    await server.time.advance(10_000)
  }
  expect((await ash.view(id)).result).toEqual({ winner: null, by: 'abort' })
  expect((await ash.view(id)).calledOff).toEqual({ cause: 'unplayed', seats: [0] })
})

test('a restart keeps a locked move, and costs nobody time', async () => {
  const { id, ash, birch } = await server.duel({ clock: 'quick' })
  await ash.move(id, 1, 'swish')
  await server.restart(() => server.time.advance(600_000))
  const deadline = server.time.now() + 10_000
  expect(await ash.watch(id)).toMatchObject({ round: 1, move: 'swish', deadline })
  expect(await birch.move(id, 1, 'parry')).toEqual({ ok: true })
})

test('time that runs out while the database is failing is given back', async () => {
  const { id, ash } = await server.duel({ clock: 'quick' })
  await server.whileWritesFail(() => server.time.advance(10_000))
  expect(await ash.view(id)).toMatchObject({ round: 1, deadline: server.time.now() + 10_000 })
})
