import { wizardly } from '@wandplay/rules/wizardly'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { testServer } from '../../../test/test-server.ts'
import { TIDY_MS } from './live-matches.ts'
import { ABANDONED_MS, CHALLENGE_LIFE_MS, SWEEP_MS } from './sweep.ts'
import { OVERSLEPT_MS } from './timekeeper.ts'

const server = testServer()
const DAY_MS = 86_400_000
const health = async () => (await server.caller().http('GET', '/healthz')).status

test('the health check fails for as long as moves cannot be stored', async () => {
  const { id, ash } = await server.duel()
  await server.whileWritesFail(async () => {
    expect((await ash.move(id, 1, 'flick')).error.retryable).toBe(true)
    expect([await health(), await health()]).toEqual([503, 503])
  })
  expect(await health()).toBe(200)
  expect(await server.db.entry.count({ where: { position: -1 } })).toBe(0)
  expect(await ash.move(id, 1, 'flick')).toEqual({ ok: true })
})

test('an outage gives a fresh clock even to a match that did not try to move in it', async () => {
  const [tried, waited] = [await server.duel(), await server.duel()]
  await server.time.advance(29_000)
  await server.whileWritesFail(() => tried.ash.move(tried.id, 1, 'flick'))
  await server.time.advance(1000)
  const deadline = server.time.now() + 30_000
  expect(await waited.ash.view(waited.id)).toMatchObject({ round: 1, deadline })
})

test('a slow commit does not use up the next round’s clock', async () => {
  const { id, ash, birch } = await server.duel()
  await ash.move(id, 1, 'flick')
  await birch.watch(id)
  const lock = await server.pool.connect()
  await lock.query('BEGIN; LOCK "Entry"')
  const moved = birch.move(id, 1, 'parry')
  await expect.poll(() => server.matches.use(id, async (live) => live.busy)).toBe(true)
  server.time.current += 20_000
  await lock.query('COMMIT').finally(() => lock.release())
  expect(await moved).toEqual({ ok: true })
  expect(await ash.view(id)).toMatchObject({ round: 2, deadline: server.time.now() + 30_000 })
})

test('a machine that slept through a deadline gives the time back', async () => {
  const { id, ash } = await server.duel()
  await server.time.advance(30_000 + OVERSLEPT_MS + 1)
  expect(await ash.view(id)).toMatchObject({ round: 1, deadline: server.time.now() + 30_000 })
})

test('after a restart, a match that nobody returns to still ends', async () => {
  const { id } = await server.duel({ clock: 'quick' })
  await server.restart(() => server.time.advance(60_000))
  await server.time.advance(2000)
  for (let round = 1; round <= 3; round++) await server.time.advance(10_000)
  const { result } = await server.caller().get(`/api/matches/${id}/record`)
  expect(result).toEqual({ winner: null, by: 'abort' })
})

test('a match whose rules throw is set aside with its log, and harms no other', async () => {
  const cursed = await server.duel({ duelists: [{ hp: 13 }, {}] })
  const sound = await server.duel()
  await cursed.play(1, 'flick', 'parry')
  const { resolve } = wizardly
  const fault = vi.spyOn(wizardly, 'resolve').mockImplementation((duel, ...rest) => {
    if (duel.duelists[0].hp === 13) throw new Error('a fault in the rules')
    return resolve(duel, ...rest)
  })
  onTestFinished(() => fault.mockRestore())

  await cursed.ash.watch(cursed.id)
  const acks = await cursed.play(2, 'flick', 'parry')
  expect(acks.map(({ error }) => error?.code).sort()).toEqual(['match.set_aside', undefined])
  await expect.poll(() => cursed.ash.heard('halted')).toHaveLength(1)
  expect(await sound.play(1, 'flick', 'parry')).toEqual([{ ok: true }, { ok: true }])

  await server.restart(() => server.time.advance(1))
  await server.time.advance(2000)
  expect((await cursed.ash.view(cursed.id)).error.code).toBe('match.set_aside')
  expect((await sound.ash.view(sound.id)).round).toBe(2)

  fault.mockRestore()
  await server.restart()
  await cursed.play(2, 'flick', 'parry')
  expect((await cursed.ash.view(cursed.id)).round).toBe(3)
})

describe('over weeks', () => {
  const exists = async (table, id) => (await server.db[table].count({ where: { id } })) === 1
  const wait = async (ms) => {
    await server.time.advance(ms)
    await server.time.advance(SWEEP_MS)
  }

  test('abandoned matches end, and only unplayed challenges and idle guests are deleted', async () => {
    const [host, idler] = [await server.guest(), await server.guest()]
    const challenge = await host.post('/api/matches', { discipline: 'wizardly' })
    const left = await server.duel({ clock: 'none' })
    const slow = await server.duel({ clock: 'none' })

    await wait(CHALLENGE_LIFE_MS)
    expect((await host.view(challenge.id)).result.by).toBe('abort')
    expect(await exists('player', idler.id)).toBe(true)
    for (const { id } of (await host.get('/api/notices')).notices)
      await host.post(`/api/notices/${id}/read`)
    await slow.play(1, 'flick', 'parry')
    await wait(ABANDONED_MS - CHALLENGE_LIFE_MS)
    expect((await left.ash.view(left.id)).result.by).toBe('abort')
    expect((await slow.ash.view(slow.id)).result).toBeNull()
    expect(await exists('match', challenge.id)).toBe(false)
    expect(await exists('player', idler.id)).toBe(false)

    await wait(2 * DAY_MS)
    expect(await exists('match', left.id)).toBe(true)
    expect(await exists('player', left.birch.id)).toBe(true)
  })

  test('finished matches leave memory', async () => {
    for (let round = 1; round <= 4; round++) await server.time.advance(30_000)
    const { id, ash } = await server.duel()
    await ash.watch(id)
    await server.time.advance(TIDY_MS)
    expect(server.matches.size).toBe(1)
    await ash.resign(id)
    await server.time.advance(TIDY_MS)
    expect(server.matches.size).toBe(0)
  })
})
