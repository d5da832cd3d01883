import { Wandplay } from '@wandplay/client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()

async function followedDuel() {
  const [ash, birch] = [0, 1].map(() => new Wandplay({ url: server.url }))
  for (const client of [ash, birch]) await client.enter('POST /api/guests')
  const { id } = await ash.call('POST /api/matches', { body: { discipline: 'wizardly' } })
  const [first, second] = [ash.follow(id), birch.follow(id)]
  onTestFinished(() => {
    for (const each of [first, second, ash, birch]) each.close()
  })
  await birch.call('POST /api/matches/:id/seats', { params: { id } })
  for (const each of [first, second]) await each.until(({ deadline }) => deadline !== null)
  return { id, ash, first, second }
}

test('a view kept up by events equals one fetched afresh', async () => {
  const { id, ash, first, second } = await followedDuel()
  await Promise.all([first.move('flick'), second.move('swish')])
  await first.until(({ round }) => round === 2)
  await first.move('parry')
  expect(await first.until(({ locked }) => locked[0])).toEqual(
    await ash.call('GET /api/matches/:id', { params: { id } }),
  )
  await second.resign()
  expect(await first.until(({ result }) => result)).toEqual(
    await ash.call('GET /api/matches/:id', { params: { id } }),
  )
})

test('a move made while the server is down is sent again', async () => {
  const { first, second } = await followedDuel()
  let sending
  await server.restart(async () => {
    await expect.poll(() => first.snapshot().online).toBe(false)
    sending = first.move('lunge')
    expect(first.snapshot().pending).toEqual({ round: 1, move: 'lunge' })
  })
  await sending
  await second.until(({ locked }) => locked[0])
  expect((await first.until(({ move }) => move)).move).toBe('lunge')
})

test('a wrong link is an error with a code', async () => {
  const client = new Wandplay({ url: server.url })
  onTestFinished(() => client.close())
  const lost = client.follow('nothing').until(() => true)
  await expect(lost).rejects.toMatchObject({ code: 'match.not_found' })
})

test('a token that is not known is an error, and no endless wait', async () => {
  const client = new Wandplay({ url: server.url, token: 'stale' })
  onTestFinished(() => client.close())
  const refused = client.follow('nothing').until(() => true)
  await expect(refused).rejects.toMatchObject({ code: 'auth.bad_token' })
})

test('a client turned away while the database is failing comes back by itself', async () => {
  const { ash, first } = await followedDuel()
  await server.db.$executeRaw`ALTER TABLE "Session" RENAME TO "Hidden"`
  ash.socket.io.engine.close()
  await new Promise((resolve) => ash.socket.once('connect_error', resolve))
  await server.db.$executeRaw`ALTER TABLE "Hidden" RENAME TO "Session"`
  await expect.poll(() => first.snapshot().online).toBe(true)
})

test('closing one follower leaves another of the same match following', async () => {
  const { id, ash, first, second } = await followedDuel()
  ash.follow(id).close()
  await Promise.all([first.move('flick'), second.move('parry')])
  await expect.poll(() => first.snapshot().view.round).toBe(2)
})

test('subscribers share a socket’s topics, and are told to read again after a restart', async () => {
  const client = new Wandplay({ url: server.url })
  onTestFinished(() => client.close())
  await client.enter('POST /api/guests')
  const { id } = await client.call('POST /api/tables', { body: { name: 'The Vault' } })
  const visitor = new Wandplay({ url: server.url })
  onTestFinished(() => visitor.close())
  const [leaver, stayer, other] = [vi.fn(), vi.fn(), vi.fn()]
  const leave = visitor.subscribe([`table:${id}`], leaver)
  visitor.subscribe([`table:${id}`], stayer)
  visitor.subscribe(['table:another'], other)
  const told = () => [leaver, stayer, other].map(({ mock }) => mock.calls.length)
  const change = () =>
    client.call('POST /api/tables/:id/time', { params: { id }, body: { hours: 1 } })
  await expect.poll(told).toEqual([1, 1, 1])
  leave()
  await change()
  await expect.poll(told).toEqual([1, 2, 1])
  // Once as the server goes, and once when it has the topics again.
  await server.restart()
  await expect.poll(told).toEqual([1, 4, 3])
  await change()
  await expect.poll(told).toEqual([1, 5, 3])
})

test('a subscriber to a match hears of its moves', async () => {
  const { id, ash, second } = await followedDuel()
  const onChange = vi.fn()
  onTestFinished(ash.subscribe([`match:${id}`], onChange))
  await expect.poll(() => onChange.mock.calls.length).toBe(1)
  await second.move('flick')
  await expect.poll(() => onChange.mock.calls.length).toBe(2)
})

test('a resignation that is given up while the server is away is not sent on its return', async () => {
  const { id, ash, first } = await followedDuel()
  await server.restart(async () => {
    await expect.poll(() => first.snapshot().online).toBe(false)
    const relenting = new AbortController()
    const resigning = first.resign(relenting.signal)
    relenting.abort()
    await expect(resigning).rejects.toMatchObject({ name: 'AbortError' })
  })
  await first.move('parry')
  expect((await ash.send('watch', { match: id })).view).toMatchObject({
    result: null,
    move: 'parry',
  })
})

test('a move that outlives its client is kept, and counts for its own seat and round alone', async () => {
  const { id, ash, second } = await followedDuel()
  const kept = new Set()
  const promise = (move) => {
    kept.add(move)
    return () => kept.delete(move)
  }
  const away = new Wandplay({ url: server.url, token: ash.token }, { promise, keep() {} })
  const first = away.follow(id)
  await first.until(() => true)
  await server.restart(async () => {
    await expect.poll(() => first.snapshot().online).toBe(false)
    first.move('lunge').catch(() => {})
    first.close()
    away.close()
  })
  const [move] = kept
  await expect(second.connection.send('move', move)).rejects.toMatchObject({
    code: 'match.not_seated',
  })
  await ash.send('move', move)
  await second.move('parry')
  await ash.send('move', move)
  expect((await ash.send('watch', { match: id })).view).toMatchObject({ round: 2, move: null })
})
