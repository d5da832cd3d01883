import { runScript } from '@wandplay/rules/script'
import { describe, expect, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'
import { STILL_WARM_MS } from '../../features/lobby/shown.ts'
import { HEADCOUNT_MS } from './audience.ts'
import { TIDY_MS } from './live-matches.ts'

const server = testServer()
const OK = { ok: true }
const refused = (code) => ({
  ok: false,
  error: expect.objectContaining({ code, message: expect.any(String) }),
})

describe('a challenge', () => {
  test('waits for a second duelist, and looking at it takes no seat', async () => {
    const [host, friend] = [await server.guest(), await server.guest()]
    const { id, url } = await host.post('/api/matches', { discipline: 'wizardly' })
    expect(url).toBe(`${server.url}/duel/${id}`)
    expect((await fetch(url)).status).toBe(200)
    expect(await friend.watch(id)).toMatchObject({ status: 'open', seat: null, choices: [] })
    expect(await host.watch(id)).toMatchObject({ seat: 0, round: 1, choices: [], result: null })
    expect(await host.move(id, 1, 'flick')).toEqual(refused('match.not_started'))

    expect(await friend.post(`/api/matches/${id}/seats`)).toMatchObject({ seat: 1 })
    await expect.poll(() => host.heard('view').at(-1)).toMatchObject({ status: 'playing', seat: 0 })
    await expect.poll(() => friend.heard('view').at(-1)).toMatchObject({ seat: 1, watchers: 0 })
    expect((await host.view(id)).choices).toHaveLength(6)
  })

  test('seats one of ten who race for it, and never the host twice', async () => {
    const host = await server.guest()
    const { id } = await host.post('/api/matches', { discipline: 'wizardly' })
    const seats = `/api/matches/${id}/seats`
    expect((await host.post(seats)).error.code).toBe('match.already_seated')
    const rivals = await Promise.all(Array.from({ length: 10 }, () => server.guest()))
    const answers = await Promise.all(rivals.map((rival) => rival.post(seats)))
    expect(answers.filter(({ seat }) => seat === 1)).toHaveLength(1)
    expect(answers.filter(({ error }) => error?.code === 'match.full')).toHaveLength(9)
  })

  test('for several stays open when a guest gets up again', async () => {
    const [host, guest] = [await server.guest(), await server.guest()]
    const request = { discipline: 'incantation', duelists: [{}, {}, {}] }
    const { id } = await host.post('/api/matches', request)
    const { scene, seats } = await guest.watch(id)
    await guest.post(`/api/matches/${id}/seats`)
    expect(await guest.resign(id)).toEqual(OK)
    await expect.poll(() => guest.heard('view')).toMatchObject([{ seat: 1 }, { seat: null }])
    expect(await guest.view(id)).toMatchObject({ status: 'open', scene, seats })
    expect((await guest.get('/api/lobby')).yours).toEqual([])
  })

  test('is called off when its host resigns', async () => {
    const [host, friend] = [await server.guest(), await server.guest()]
    const { id } = await host.post('/api/matches', { discipline: 'wizardly' })
    expect(await host.resign(id)).toEqual(OK)
    expect((await host.view(id)).result).toEqual({ winner: null, by: 'abort' })
    expect((await friend.post(`/api/matches/${id}/seats`)).error.code).toBe('match.over')
  })
})

describe('a round', () => {
  test('is announced as locked, then revealed to duelists and spectators', async () => {
    const { id, ash, birch } = await server.duel()
    const spectator = server.caller()
    for (const viewer of [ash, birch, spectator]) await viewer.watch(id)
    await ash.move(id, 1, 'lunge')
    await birch.move(id, 1, ' Flick ')
    for (const viewer of [ash, birch, spectator]) {
      await expect
        .poll(() => viewer.events)
        .toMatchObject([
          { name: 'locked', match: id, round: 1, seat: 0 },
          { name: 'reveal', round: 1, result: null, played: { moves: ['lunge', 'flick'] } },
        ])
    }
    expect(await spectator.view(id)).toMatchObject({ round: 2, locked: [false, false] })
  })

  test('counts both of two moves sent in the same instant, in 20 duels at once', async () => {
    const duels = await Promise.all(Array.from({ length: 20 }, () => server.duel()))
    for (let round = 1; round <= 10; round++) {
      const acks = await Promise.all(duels.map(({ play }) => play(round, 'flick', 'parry')))
      expect(acks.flat()).toEqual(Array(40).fill(OK))
    }
    for (const { id, ash } of duels) {
      expect((await ash.view(id)).result).toEqual({ winner: 0, by: 'stun' })
    }
  })

  test('takes the same move again, even after the reveal, and refuses another', async () => {
    const { id, ash, birch } = await server.duel()
    await ash.move(id, 1, 'parry')
    expect(await ash.move(id, 1, 'parry')).toEqual(OK)
    expect(await ash.move(id, 1, 'flick')).toEqual(refused('move.already_locked'))
    await birch.move(id, 1, 'dodge')
    expect(await ash.move(id, 1, 'parry')).toEqual(OK)
    expect(await ash.move(id, 3, 'parry')).toEqual(refused('move.wrong_round'))
    expect(await ash.view(id)).toMatchObject({ round: 2, locked: [false, false] })
  })

  test('takes one of two different moves from two tabs, and shows it to both', async () => {
    const { id, ash } = await server.duel()
    const tab = server.caller({ token: ash.token })
    await Promise.all([ash.watch(id), tab.watch(id)])
    const acks = await Promise.all([ash.move(id, 1, 'flick'), tab.move(id, 1, 'swish')])
    expect(acks.filter(({ ok }) => ok)).toHaveLength(1)
    const move = acks[0].ok ? 'flick' : 'swish'
    for (const each of [ash, tab]) {
      await expect.poll(() => each.heard('locked')).toMatchObject([{ now: { move } }])
    }
  })

  test('is neither acknowledged nor shown until it is stored', async () => {
    const { id, ash, birch } = await server.duel()
    await birch.watch(id)
    const ack = await server.whileWritesFail(() => ash.move(id, 1, 'flick'))
    expect(ack.error).toMatchObject({ code: 'server.unavailable', retryable: true })
    expect((await birch.watch(id)).locked).toEqual([false, false])
    expect(birch.heard('locked')).toEqual([])
    expect(await ash.move(id, 1, 'flick')).toEqual(OK)
  })

  test('is played by those seated alone', async () => {
    const { id } = await server.duel()
    const stranger = await server.guest()
    expect(await stranger.move(id, 1, 'flick')).toEqual(refused('match.not_seated'))
    expect(await stranger.resign(id)).toEqual(refused('match.not_seated'))
    expect(await server.caller().move(id, 1, 'flick')).toEqual(refused('auth.required'))
  })

  test('goes on after the match has left memory', async () => {
    const { id, ash, birch } = await server.duel({ clock: 'none' })
    await ash.move(id, 1, 'flick')
    await server.time.advance(TIDY_MS)
    await birch.move(id, 1, 'parry')
    expect((await birch.view(id)).rounds).toMatchObject([{ moves: ['flick', 'parry'] }])
  })
})

test('the NPC locks before its opponent can, and fights to the end', async () => {
  const ash = await server.guest()
  const { id } = await ash.post('/api/matches', { discipline: 'wizardly', opponent: 'npc' })
  let view = await ash.watch(id)
  while (!view.result) {
    expect(view.locked).toEqual([false, true])
    await ash.move(id, view.round, 'flick')
    view = await ash.watch(id)
  }
  const { script, result } = await ash.get(`/api/matches/${id}/record`)
  expect(runScript(script).run.result).toEqual(result)
})

describe('the end', () => {
  test('leaves a record that outlives a restart, and whose script replays', async () => {
    const { id, ash, birch, play } = await server.duel({ rules: { gentlefolk: true } })
    const path = `/api/matches/${id}/record`
    await play(1, 'swish', 'flick')
    expect((await ash.get(path)).error.code).toBe('match.not_over')
    await birch.resign(id)
    const record = await ash.get(path)
    expect(record.result).toEqual({ winner: 0, by: 'resignation' })
    expect(record.script.duelists.map(({ name }) => name)).toEqual(['Ash', 'Birch'])
    expect(runScript(record.script).run.result).toEqual(record.result)

    const view = await ash.view(id)
    await server.restart()
    expect(await server.caller().get(path)).toEqual(record)
    expect(await ash.view(id)).toEqual(view)
  })

  test('of a duel that both want again starts one rematch, on the same terms', async () => {
    const { id, ash, birch } = await server.duel({ clock: 'quick', duelists: [{ hp: 9 }, {}] })
    const path = `/api/matches/${id}/rematch`
    expect((await ash.post(path)).error.code).toBe('match.not_over')
    await ash.resign(id)
    expect((await ash.post(path)).rematch).toEqual({
      offers: [0],
      match: null,
      until: expect.any(Number),
      closed: null,
    })
    await Promise.all([ash, birch, ash, birch].map((player) => player.post(path)))
    const { yours } = await ash.get('/api/lobby')
    expect(yours).toMatchObject([{ id: (await ash.view(id)).rematch.match }])
    expect(await birch.view(yours[0].id)).toMatchObject({
      status: 'playing',
      clock: 'quick',
      scene: { duelists: [{ hp: 9 }, { hp: 30 }] },
    })
  })
})

test('the lobby lists duels under way, and not challenges, unlisted or cold ones', async () => {
  await server.time.advance(STILL_WARM_MS)
  const listed = await server.duel({ clock: 'none' })
  const hidden = await server.duel({ clock: 'none', listed: false })
  const challenge = await hidden.ash.post('/api/matches', { discipline: 'wizardly' })
  await listed.play(1, 'flick', 'parry')
  const ours = async () =>
    (await server.caller().get('/api/lobby')).duels.filter(({ id }) =>
      [listed.id, hidden.id, challenge.id].includes(id),
    )
  expect(await ours()).toMatchObject([{ id: listed.id, round: 2 }])
  expect((await hidden.ash.get('/api/lobby')).yours).toHaveLength(2)
  await server.time.advance(STILL_WARM_MS)
  expect(await ours()).toEqual([])
})

test('spectators are counted as they come and go, and see emotes and new names', async () => {
  const { id, ash } = await server.duel({ clock: 'none' })
  const [first, second] = [server.caller(), await server.guest()]
  for (const viewer of [ash, first, second]) await viewer.watch(id)
  await server.time.advance(HEADCOUNT_MS)
  await expect.poll(() => ash.heard('watchers').at(-1)?.watchers).toBe(2)

  const poke = { match: id, emote: 'poke' }
  expect(await second.send('emote', poke)).toEqual(refused('match.not_seated'))
  await second.send('unwatch', { match: id })
  await ash.send('emote', poke)
  await ash.http('PATCH', '/api/me', { name: 'Rowan' })
  await server.time.advance(HEADCOUNT_MS)
  await expect.poll(() => first.heard('watchers').at(-1)?.watchers).toBe(1)
  expect(first.heard('emote')).toMatchObject([{ seat: 0, emote: 'poke' }])
  expect(first.heard('view').at(-1).seats[0].player.name).toBe('Rowan')
  expect(second.heard('emote')).toEqual([])
})
