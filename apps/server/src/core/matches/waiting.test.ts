import { verifyRecord } from '@wandplay/rules/proof'
import { describe, expect, test } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { CHALLENGE_LIFE_MS } from './sweep.ts'

const server = testServer()
const { account, pair } = duelists(server)

const ROUND_MS = 30_000
const running = () => ({ waiting: false, absent: [], deadline: server.time.now() + ROUND_MS })
const waitingFor = (...absent) => ({ status: 'playing', waiting: true, absent, deadline: null })
const lastView = (viewer) => () => viewer.heard('view').at(-1)
const abort = (player, match) => player.send('abort', { match })

describe('the clock of a challenge', () => {
  test('waits for a host whose tab is hidden, however long, and through a restart', async () => {
    const { id: match, ash, birch } = await server.challenge()
    await ash.send('watch', { match, hidden: true })
    expect(await birch.watch(match)).toMatchObject(waitingFor(0))
    await birch.move(match, 1, 'lunge')
    await server.restart(() => server.time.advance(3_600_000))
    await server.time.advance(3_600_000)

    await ash.send('watch', { match, hidden: true })
    expect(await birch.watch(match)).toMatchObject({ ...waitingFor(0), round: 1, move: 'lunge' })
    await ash.send('look', { match, hidden: false })
    await expect.poll(lastView(birch)).toMatchObject(running())

    // From now on it runs, whoever leaves.
    await ash.send('unwatch', { match })
    await server.time.advance(ROUND_MS)
    expect(await birch.view(match)).toMatchObject({ ...running(), round: 2, missed: [1, 0] })
  })

  test('starts as the friend sits, if both are looking', async () => {
    const [ash, birch] = [await server.guest(), await server.guest()]
    const { id } = await ash.post('/api/matches', { discipline: 'wizardly' })
    for (const player of [ash, birch]) await player.watch(id)
    await birch.post(`/api/matches/${id}/seats`)
    expect(await ash.view(id)).toMatchObject(running())
  })

  test('needs both at once, and says who has gone', async () => {
    const { id, ash, birch } = await server.challenge()
    const gallery = server.caller()
    expect(await gallery.watch(id)).toMatchObject(waitingFor(0, 1))
    await ash.watch(id)
    await expect.poll(lastView(gallery)).toMatchObject(waitingFor(1))
    ash.close()
    await expect.poll(lastView(gallery)).toMatchObject(waitingFor(0, 1))
    expect(await birch.watch(id)).toMatchObject(waitingFor(0))
    expect(await server.caller({ token: ash.token }).watch(id)).toMatchObject(running())
  })

  test('counts a move as being there for 30 s, so rounds can pass while it waits', async () => {
    const { id, ash, birch } = await server.challenge()
    const gallery = server.caller()
    await gallery.watch(id)
    await ash.move(id, 1, 'flick')
    await expect.poll(lastView(gallery)).toMatchObject(waitingFor(1))
    await server.time.advance(30_000)
    await expect.poll(lastView(gallery)).toMatchObject(waitingFor(0, 1))

    await birch.move(id, 1, 'parry')
    expect(await ash.view(id)).toMatchObject({ ...waitingFor(0), round: 2 })
    await expect.poll(() => ash.heard('turn')).toEqual([{ name: 'turn', match: id }])
    expect((await ash.get('/api/notices')).notices).toMatchObject([{ kind: 'turn', round: 2 }])
    await server.time.advance(29_999)
    await ash.move(id, 2, 'flick')
    expect(await ash.view(id)).toMatchObject(running())
    // Birch counted as there, but is not looking.
    expect((await birch.get('/api/notices')).notices).toMatchObject([{ kind: 'started' }])
  })

  test('waits for every person who is still in, and for no built-in opponent', async () => {
    const [ash, birch, cedar] = [await server.guest(), await server.guest(), await server.guest()]
    const terms = { duelists: [{}, {}, {}, {}], opponent: 'npc', bots: [3] }
    const { id } = await ash.post('/api/matches', { discipline: 'sculpt', ...terms })
    for (const player of [birch, cedar]) await player.post(`/api/matches/${id}/seats`)
    expect(await ash.watch(id)).toMatchObject(waitingFor(1, 2))
    expect(await birch.watch(id)).toMatchObject(waitingFor(2))
    await cedar.resign(id)
    expect(await ash.view(id)).toMatchObject({ ...running(), out: [2] })
  })

  test('waits in a rematch too, but not from the queue, nor in a slow duel', async () => {
    const { id, ash, birch } = await server.duel()
    await ash.resign(id)
    await ash.post(`/api/matches/${id}/rematch`)
    const { rematch } = await birch.post(`/api/matches/${id}/rematch`)
    expect(await birch.watch(rematch.match)).toMatchObject(waitingFor(0))

    const slow = await server.challenge({ clock: 'days1' })
    for (const match of [slow.id, await pair(await account(), await account())]) {
      expect(await ash.view(match)).toMatchObject({ waiting: false, deadline: expect.any(Number) })
    }
  })
})

describe('calling off', () => {
  test('a waiting duel costs nothing, opens no move, and keeps its reason', async () => {
    const { id, ash, birch } = await server.challenge()
    await birch.move(id, 1, 'lunge')
    expect([await abort(birch, id), await abort(birch, id)]).toEqual([{ ok: true }, { ok: true }])
    await server.restart()
    const view = await ash.view(id)
    expect(view).toMatchObject({
      result: { winner: null, by: 'abort' },
      calledOff: { cause: 'withdrawn', seats: [1] },
    })
    const record = await ash.get(`/api/matches/${id}/record`)
    expect(JSON.stringify([view, record])).not.toContain('lunge')
    expect(verifyRecord(record)).toMatchObject({ finding: 'sound', record: { format: 1 } })
  })

  test.each(['standard', 'days1', 'none'])(
    'a %s challenge is no defeat if the friend sat meanwhile',
    async (clock) => {
      const { id, ash, birch } = await server.duel({ clock })
      await birch.move(id, 1, 'lunge')
      expect((await abort(birch, id)).error.code).toBe('match.begun')
      expect(await abort(ash, id)).toEqual({ ok: true })
      expect((await ash.view(id)).result).toEqual({ winner: null, by: 'abort' })
    },
  )

  test('is refused in a rated duel, which goes on', async () => {
    const ash = await account()
    const id = await pair(ash, await account())
    expect((await abort(ash, id)).error.code).toBe('match.begun')
    expect((await ash.view(id)).result).toBeNull()
  })

  test('comes by itself after a week, when a player or a challenger never does', async () => {
    const { id, ash, birch } = await server.challenge()
    const open = await ash.post('/api/matches', { discipline: 'wizardly' })
    await birch.watch(id)
    await server.time.advance(CHALLENGE_LIFE_MS - 1)
    expect(await ash.view(id)).toMatchObject(waitingFor(0))
    await server.time.advance(3_600_000)
    expect((await ash.view(id)).calledOff).toEqual({ cause: 'absent', seats: [0] })
    expect((await ash.view(open.id)).calledOff).toEqual({ cause: 'unanswered', seats: [] })
  })

  test('leaves the host a new challenge on the same terms', async () => {
    const [ash, birch] = [await account(), await account()]
    const terms = { clock: 'quick', listed: false, rules: { roundLimit: 7 }, invite: birch.name }
    const { id } = await ash.post('/api/matches', { discipline: 'wizardly', ...terms })
    const renew = (player) => player.post(`/api/matches/${id}/renewal`)
    expect((await renew(ash)).error.code).toBe('match.not_over')
    const declined = await birch.post(`/api/matches/${id}/decline`)
    expect(declined.calledOff.cause).toBe('declined')

    expect((await renew(birch)).error.code).toBe('match.not_seated')
    const { clock, listed, invited, opening } = declined
    const renewed = await ash.view((await renew(ash)).id)
    expect(renewed).toMatchObject({ status: 'open', clock, listed, invited, opening })
  })

  test.each(['wizardly', 'sculpt', 'devices', 'freeform', 'incantation'])(
    'a challenge of %s can be renewed',
    async (discipline) => {
      const ash = await server.guest()
      const { id } = await ash.post('/api/matches', { discipline })
      await abort(ash, id)
      const renewed = await ash.post(`/api/matches/${id}/renewal`)
      expect((await ash.view(renewed.id)).opening).toEqual((await ash.view(id)).opening)
    },
  )
})
