import { beforeEach, describe, expect, test } from 'vitest'
import { meet } from '../../../test/caller.ts'
import { duelists, elsewhere, stayUp } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { TIDY_MS } from '../../core/matches/live-matches.ts'
import { GRACE_MS, SLOW_CLOCKS_MS } from '../../core/matches/slow-clocks.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'

const HOUR_MS = 3_600_000
const server = testServer()
const { friendly } = duelists(server)

async function beOff(ms) {
  await server.restart(() => server.time.advance(ms))
  await server.time.advance(SLOW_CLOCKS_MS)
}

/** On PostgreSQL time is called only once every node has been heard from. */
async function passDeadline(ms) {
  await stayUp(server, ms)
  await server.time.advance(SLOW_CLOCKS_MS)
}

const entriesOf = (matchId) => server.db.entry.count({ where: { matchId } })
const leftIn = async (id) => (await server.caller().view(id)).deadline - server.time.now()
const turnsOf = async (player) =>
  (await player.get('/api/turns')).duels.map(({ id, waitsOn }) => [id, waitsOn])

describe('a slow clock', () => {
  beforeEach(() => server.db.match.deleteMany())

  test('runs out with the duel out of memory, and in the end forfeits it', async () => {
    const { id, ash, birch, play } = await server.duel({ clock: 'days2' })
    await play(1, 'dodge', 'dodge')
    await ash.move(id, 2, 'flick')
    await stayUp(server, 2 * DAY_MS - TIDY_MS)
    expect(server.matches.size).toBe(0)
    expect(await leftIn(id)).toBe(TIDY_MS)
    await passDeadline(TIDY_MS)
    expect(await turnsOf(ash)).toEqual([[id, 'you']])
    expect(await birch.view(id)).toMatchObject({ round: 3, missed: [0, 1] })
    for (const round of [3, 4]) {
      await ash.move(id, round, 'flick')
      await passDeadline(2 * DAY_MS)
    }
    expect((await ash.view(id)).result).toEqual({ winner: 0, by: 'forfeit' })
    expect(await server.db.slowTurn.count()).toBe(0)
  })

  test('is untouched, and unloaded, by an absence far from its deadline', async () => {
    const { id } = await server.duel({ clock: 'days7' })
    await stayUp(server, DAY_MS)
    await beOff(3 * DAY_MS)
    expect(server.matches.size).toBe(0)
    expect(await leftIn(id)).toBe(3 * DAY_MS - SLOW_CLOCKS_MS)
    await stayUp(server, 2.5 * DAY_MS)
    await beOff(120_000)
    expect(await entriesOf(id)).toBe(2)
    await passDeadline(DAY_MS / 2)
    expect((await server.caller().view(id)).round).toBe(2)
  })

  test('has an hour left after a restart in its last minutes', async () => {
    const { id } = await server.duel({ clock: 'days7' })
    await stayUp(server, 7 * DAY_MS - 60_000)
    await beOff(1000)
    await server.time.advance(SLOW_CLOCKS_MS)
    expect(await leftIn(id)).toBe(GRACE_MS - 2 * SLOW_CLOCKS_MS)
    expect(await entriesOf(id)).toBe(3)
  })

  test.each([
    ['is switched off', beOff],
    ['sleeps', (ms) => server.time.advance(ms)],
  ])('gets back what it had, up to a day, when the server %s', async (_, beAway) => {
    const short = await server.duel({ clock: 'days1' })
    const long = await server.duel({ clock: 'days7' })
    await short.ash.move(short.id, 1, 'swish')
    await stayUp(server, 19 * HOUR_MS)
    await beAway(40 * DAY_MS)
    expect([await leftIn(short.id), await leftIn(long.id)]).toEqual([5 * HOUR_MS, DAY_MS])
    await server.time.advance(SLOW_CLOCKS_MS)
    expect(await short.ash.view(short.id)).toMatchObject({ round: 1, move: 'swish' })
    expect(await entriesOf(long.id)).toBe(3)
  })

  test('is given time back once, however many nodes return', async () => {
    const { id } = await server.duel({ clock: 'days1' })
    await elsewhere(server)
    await stayUp(server, 19 * HOUR_MS)
    await server.time.advance(2 * DAY_MS)
    await server.time.advance(SLOW_CLOCKS_MS)
    expect(await leftIn(id)).toBe(5 * HOUR_MS - SLOW_CLOCKS_MS)
  })
})

describe('the list of turns', () => {
  test('says whom each duel waits on, the soonest deadline first', async () => {
    const [ash, birch] = [await server.guest(), await server.guest()]
    const ids = {}
    for (const clock of ['none', 'days7', 'days1', 'standard']) {
      ids[clock] = await friendly(ash, birch, { clock })
    }
    await meet(ids.standard, ash, birch)
    const host = async (terms) =>
      (await ash.post('/api/matches', { discipline: 'wizardly', ...terms })).id
    const practice = await host({ opponent: 'npc' })
    const slowPractice = await host({ opponent: 'npc', clock: 'days3' })
    await ash.move(ids.days1, 1, 'flick')
    expect(await turnsOf(ash)).toEqual([
      [ids.standard, 'you'],
      [ids.days1, 'others'],
      [slowPractice, 'you'],
      [ids.days7, 'you'],
      [ids.none, 'you'],
      [practice, 'nobody'],
    ])
    const onShow = (await ash.get('/api/lobby')).duels.map(({ id }) => id)
    expect(onShow).toContain(ids.standard)
    expect(onShow).not.toContain(ids.days1)
    expect(await turnsOf(server.caller())).toEqual([])
  })

  test('holds more duels than the lobby does, and loads none', async () => {
    const [ash, birch] = [await server.guest(), await server.guest()]
    await Promise.all(Array.from({ length: 35 }, () => friendly(ash, birch, { clock: 'days3' })))
    await server.restart()
    expect(await turnsOf(ash)).toHaveLength(35)
    expect(server.matches.size).toBe(0)
  })

  test('reaches a player on any node when a slow duel turns to them', async () => {
    const there = await elsewhere(server)
    const { id, ash, play } = await server.duel({ clock: 'days1' })
    const tab = there({ token: ash.token })
    await tab.send('unseek', {})
    await play(1, 'dodge', 'dodge')
    await expect.poll(() => tab.heard('turn').length).toBeGreaterThanOrEqual(2)
    expect((await tab.get('/api/turns')).duels).toMatchObject([{ id, round: 2, waitsOn: 'you' }])
  })

  test('calls an absent host to a fast duel and its rematch, and says nothing of moves', async () => {
    const [ash, birch] = [await server.guest(), await server.guest()]
    await Promise.all([ash.send('unseek', {}), birch.send('unseek', {})])
    const id = await friendly(ash, birch)
    await Promise.all([ash.move(id, 1, 'dodge'), birch.move(id, 1, 'dodge')])
    await expect.poll(() => ash.view(id)).toMatchObject({ waiting: false })
    await ash.resign(id)
    await ash.post(`/api/matches/${id}/rematch`)
    const { rematch } = await birch.post(`/api/matches/${id}/rematch`)
    await expect
      .poll(() => ash.heard('turn').map(({ match }) => match))
      .toEqual([id, id, rematch.match])
    // Neither was watching as the clock started.
    expect(birch.heard('turn')).toMatchObject([{ match: id }])
  })

  describe('at a table', () => {
    /** Two players' characters meet, so the game master has no seat. */
    async function encounter(clock) {
      const [gm, ash, birch] = [await server.guest(), await server.guest(), await server.guest()]
      const { id } = await gm.post('/api/tables', { name: 'The Vault' })
      const act = (who, name, body) => who.post(`/api/tables/${id}/${name}`, body)
      const seats = []
      for (const [side, player] of [ash, birch].entries()) {
        const { characters } = await act(gm, 'add', { name: `Hero ${side}` })
        seats.push({ character: characters[side].id, side })
        await act(player, 'take', { character: characters[side].id })
      }
      await Promise.all([gm, ash, birch].map((each) => each.send('unseek', {})))
      const { encounters } = await act(gm, 'encounter', { discipline: 'wizardly', seats, clock })
      return { gm, ash, birch, match: encounters[0].id }
    }

    /** An answer comes after every event that was sent before it. */
    async function turnHints(player) {
      await player.send('unseek', {})
      return player.heard('turn').length
    }

    test.each(['days1', 'none'])(
      'has a %s encounter that waits on its game master',
      async (clock) => {
        const { gm, ash, match } = await encounter(clock)
        expect(await turnsOf(gm)).toEqual([[match, 'others']])
        const before = await turnHints(gm)
        await ash.resign(match)
        expect(await turnHints(gm)).toBe(before + 1)
        expect(await turnsOf(gm)).toEqual([[match, 'you']])
      },
    )

    test('tells one whose seat is handed over', async () => {
      const { gm, ash, match } = await encounter('days1')
      const before = await turnHints(ash)
      await gm.send('rule', {
        match,
        after: 0,
        ruling: { type: 'hand-over', seat: 0, player: gm.id },
      })
      expect([await turnHints(ash), await turnsOf(ash)]).toEqual([before + 1, []])
    })

    test('calls the players to an encounter on a clock of seconds', async () => {
      const { gm, ash, birch } = await encounter('standard')
      expect(await Promise.all([gm, ash, birch].map(turnHints))).toEqual([0, 1, 1])
    })
  })
})
