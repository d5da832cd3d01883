import { LIVE_MS } from '@wandplay/protocol'
import { BREAK_MS } from '@wandplay/rules/tournament'
import { beforeEach, describe, expect, test } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { duelOf, entrants } from '../../../test/entrants.ts'
import { testServer } from '../../../test/test-server.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { STILL_WARM_MS } from './shown.ts'

const server = testServer()
const { account, friendly, pair } = duelists(server)
const { signedUp } = entrants(server, account)

const lobby = () => server.caller().get('/api/lobby')
const practice = async (player) =>
  (await player.post('/api/matches', { discipline: 'wizardly', opponent: 'npc', clock: 'none' })).id
const play = (id, round, ...players) =>
  Promise.all(players.map((player) => player.move(id, round, 'dodge')))

/** Those of these duels that are listed, in order, each with whether it is live. */
async function listed(named) {
  const names = new Map(Object.entries(named).map(([name, id]) => [id, name]))
  const { duels } = await lobby()
  return duels.flatMap(({ id, live }) => (names.has(id) ? [[names.get(id), live]] : []))
}

describe('duels under way', () => {
  test('put people before bots and live before idle, and drop abandoned practice', async () => {
    const [ash, birch] = [await account(), await account()]
    const cup = await signedUp(2, { clock: 'days2' })
    await cup.act(cup.organiser, 'start')
    const fixture = duelOf(await cup.after(BREAK_MS))
    const abandoned = await practice(ash)
    const paused = await friendly(ash, birch, { clock: 'none' })
    await server.time.advance(LIVE_MS)
    const rated = await pair(ash, birch)
    const friends = (await server.duel({ clock: 'none' })).id
    const alone = await practice(birch)

    expect(await listed({ abandoned, alone, paused, fixture, friends, rated })).toEqual([
      ['rated', true],
      ['friends', true],
      ['fixture', false],
      ['paused', false],
      ['alone', true],
    ])
    await server.time.advance(STILL_WARM_MS)
    expect(await listed({ alone, paused, fixture })).toEqual([['fixture', false]])
  })

  test('hold a league’s fixtures, which are not live merely for having begun', async () => {
    const { act, organiser } = await signedUp(2, { format: 'league' })
    const fixture = duelOf(await act(organiser, 'start'))
    expect(await listed({ fixture })).toEqual([['fixture', false]])
  })

  test('are given for one tournament, even an unlisted one, as far as they are live', async () => {
    const { id, act, organiser, guests } = await signedUp(2, { format: 'league', listed: false })
    const fixture = duelOf(await act(organiser, 'start'))
    const live = async () => (await server.caller().get(`/api/tournaments/${id}/live`)).matches
    expect(await live()).toEqual([])
    await play(fixture, 1, ...guests)
    expect(await live()).toEqual([fixture])
    await guests[0].resign(fixture)
    expect(await live()).toEqual([fixture])
    await server.time.advance(LIVE_MS)
    expect(await live()).toEqual([])
  })

  test('count a slow duel as live only while both are at the board', async () => {
    const { id: slow, ash, birch } = await server.duel({ clock: 'days1' })
    await play(slow, 1, ash)
    await server.time.advance(LIVE_MS)
    await play(slow, 1, birch)
    await play(slow, 2, birch)
    expect(await listed({ slow })).toEqual([])
    await play(slow, 2, ash)
    expect(await listed({ slow })).toEqual([['slow', true]])
  })
})

describe('finished duels', () => {
  beforeEach(() => server.time.advance(31 * DAY_MS))

  async function fought(rounds, request = {}) {
    const { id, ash, birch } = await server.duel({ clock: 'none', ...request })
    for (let round = 1; round <= rounds; round++) await play(id, round, ash, birch)
    await birch.resign(id)
    await server.time.advance(1)
    return id
  }

  test('are results if they were listed and between people, the latest first', async () => {
    const [first, second] = [await fought(2), await fought(1)]
    await fought(1, { listed: false })
    const guest = await server.guest()
    await guest.resign(await practice(guest))
    const waiting = await server.challenge()
    await waiting.ash.send('abort', { match: waiting.id })

    expect((await lobby()).results).toMatchObject([
      { id: second, rounds: 1, endedAt: server.time.now() - 2 },
      { id: first, rounds: 2, result: { winner: 0, by: 'resignation' } },
    ])
    await server.time.advance(30 * DAY_MS)
    expect((await lobby()).results).toEqual([])
  })

  test('are replayed if they were listed and had some rounds, those fought out first', async () => {
    const whole = await fought(3, { rules: { roundLimit: 3 } })
    const resigned = await fought(3)
    await fought(2)
    await fought(3, { listed: false })
    expect(await server.caller().get('/api/replays')).toEqual({ matches: [whole, resigned] })
  })
})

describe('a player’s overlay', () => {
  const liveOf = async ({ name }) =>
    (await server.caller().get(`/api/players/${encodeURIComponent(name)}/live`)).match

  test('stays with the duel being played when a slow one begins or moves', async () => {
    const [ash, birch] = [await account(), await account()]
    const played = await friendly(ash, birch, { clock: 'none' })
    await server.time.advance(2 * LIVE_MS)
    const slow = await friendly(birch, ash, { clock: 'days1' })
    await play(slow, 1, birch)
    expect(await liveOf(ash)).toBe(played)
  })

  test('shows the duel that its player is looking at', async () => {
    const [ash, birch] = [await account(), await account()]
    const alone = await practice(ash)
    const taken = await friendly(ash, birch)
    expect(await liveOf(ash)).toBe(taken)
    await ash.watch(alone)
    expect(await liveOf(ash)).toBe(alone)
  })

  test('does not go back to practice that was left for a duel since finished', async () => {
    const [ash, birch] = [await account(), await account()]
    const old = await practice(ash)
    await server.time.advance(LIVE_MS)
    await birch.resign(await friendly(ash, birch, { clock: 'none' }))
    expect(await liveOf(ash)).toBe(null)
    await play(old, 1, ash)
    expect(await liveOf(ash)).toBe(old)
  })
})
