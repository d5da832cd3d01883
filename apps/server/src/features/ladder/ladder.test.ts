import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { appoint } from '../admin/acts.ts'
import { afterIdling, afterMeeting } from './glicko.ts'
import { saveRating } from './ratings.ts'

const server = testServer()
const { account, profile, pair, beat, finish, rematch, streak, friendly } = duelists(server)
const ladder = (query = {}) => server.caller().get(`/api/ladder?${new URLSearchParams(query)}`)
const history = ({ name }, page = 1) =>
  server.caller().get(`/api/players/${name}/duels?page=${page}`)

describe('Glicko-2', () => {
  const glicko = ([rating, deviation]) => ({ rating, deviation, volatility: 0.06 })

  // Worked out apart from the library, by Glickman's formulas with τ = 0.5.
  test.each([
    [[1500, 350], [1500, 350], 'win', [1662.31, 290.32]],
    [[1500, 350], [1500, 350], 'draw', [1500, 290.32]],
    [[1500, 200], [1400, 30], 'win', [1563.56, 175.4]],
    [[1500, 200], [1700, 300], 'defeat', [1455.86, 186.98]],
    [[1400, 60], [1900, 60], 'win', [1419.68, 60.71]],
    [[1400, 60], [1900, 60], 'draw', [1409.26, 60.71]],
  ])('%j meets %j: a %s gives %j', (own, opponent, verdict, [rating, deviation]) => {
    expect(afterMeeting(glicko(own), glicko(opponent), verdict)).toMatchObject({
      rating: expect.closeTo(rating, 1),
      deviation: expect.closeTo(deviation, 1),
    })
  })

  test.each([
    [0, 60],
    [5, 60.9],
    [365, 107.38],
    [36_500, 350],
  ])('%i idle days take a deviation of 60 to %d', (days, deviation) => {
    expect(afterIdling(glicko([1700, 60]), days * DAY_MS)).toEqual(
      glicko([1700, expect.closeTo(deviation, 1)]),
    )
  })
})

describe('the ladder', () => {
  // 120 players on 40 rungs, so that ties lie across the pages' edges.
  const crowd = Array.from({ length: 120 }, (_, at) => ({
    id: `crowd${String(at).padStart(3, '0')}`,
    name: at === 70 ? 'Under_score' : `Crowd ${at}`,
    rating: 2000 - 10 * Math.floor(at / 3),
    position: at - (at % 3) + 1,
  }))

  test('starts empty', async () => {
    await account()
    expect(await ladder()).toMatchObject({ players: [], page: 1, pages: 1, total: 0 })
  })

  test('shows everyone once across its pages, and equal ratings share a position', async () => {
    for (const { id, name, rating } of crowd.toReversed()) {
      const key = name.toLowerCase()
      const keys = { nameKey: key, searchKey: key, look: id, lowerLook: id }
      const create = { ...keys, passwordHash: '', recoveryHash: '' }
      await server.db.player.create({ data: { id, name, kind: 'account', account: { create } } })
      const glicko = {
        rating,
        deviation: 60,
        volatility: 0.06,
        playedAt: new Date(server.time.now()),
      }
      const career = { wins: 1, defeats: 4, draws: 0, recent: ['win'], highestRank: 'basic' }
      await saveRating(
        server.db,
        undefined,
        { playerId: id, discipline: 'wizardly', bot: false, ...glicko, ...career },
        {},
      )
    }
    const pages = await Promise.all([1, 2, 3, 4].map((page) => ladder({ page })))
    expect(pages.map(({ players }) => players.length)).toEqual([50, 50, 20, 0])
    expect(pages.flatMap(({ players }) => players)).toMatchObject(crowd)
    expect(pages[2]).toMatchObject({ page: 3, pages: 3, total: 120 })
    expect(await profile(crowd[50])).toMatchObject({ position: 49 })
  })

  test.each([
    [0, 1],
    [49, 1],
    [50, 2],
    [99, 2],
    [100, 3],
    [119, 3],
  ])('finds player %i on page %i', async (at, page) => {
    const found = await ladder({ around: crowd[at].name })
    expect([found.page, found.players[at % 50].id]).toEqual([page, crowd[at].id])
  })

  test('is searched by plain text, and keeps true positions', async () => {
    expect(await ladder({ search: '_' })).toMatchObject({ total: 1, players: [crowd[70]] })
    expect(await ladder({ search: ' CROWD  119 ' })).toMatchObject({ players: [crowd[119]] })
    for (const search of ['%', 'C_owd', '\\', "' OR 1=1 --"]) {
      expect(await ladder({ search })).toMatchObject({ total: 0, players: [] })
    }
    const last = await ladder({ search: 'crowd', page: 3 })
    expect(last).toMatchObject({ total: 119, pages: 3, players: crowd.slice(101) })
  })

  test.each([
    { page: 0 },
    { page: 'last' },
    { page: 1e9 },
    { search: '\0' },
    { discipline: 'chess' },
  ])('refuses %j', async (query) =>
    expect((await ladder(query)).error.code).toBe('request.invalid'),
  )

  test('lists those with fewer than five rated duels after the rest, until their fifth', async () => {
    const [ash, birch] = [await account(), await account()]
    const ids = await streak(4, ash, birch)
    expect((await profile(ash)).rating).toBeGreaterThan(crowd.at(-1).rating)
    expect((await ladder({ around: ash.name })).players.slice(-3)).toMatchObject([
      { id: crowd.at(-1).id, placing: false },
      { id: ash.id, placing: true, position: 121 },
      { id: birch.id, placing: true, position: 122 },
    ])
    await finish(await rematch(ids.at(-1), ash, birch), ash, birch)
    const { placing, position, rating } = await profile(ash)
    const above = crowd.filter((each) => each.rating > rating)
    expect([placing, position]).toEqual([false, above.length + 1])
  })

  test('marks a rating as provisional again after long idleness', async () => {
    expect(await profile(crowd[0])).toMatchObject({ deviation: 60, provisional: false })
    await server.time.advance(400 * DAY_MS)
    expect((await ladder()).players[0]).toMatchObject({
      rating: 2000,
      deviation: 111,
      provisional: true,
    })
  })

  test('counts its rungs truly, through any duels, voids, bans and departures', async () => {
    const admin = await account()
    await appoint(server.db, admin.name, true)
    const ban = (player, banned) => admin.post(`/api/admin/players/${player.name}/ban`, { banned })
    const act = fc.constantFrom('duel', 'duel', 'duel', 'void', 'ban', 'leave')
    const steps = fc.array(fc.tuple(act, fc.nat(2)), { minLength: 8, maxLength: 8 })

    async function expectTrueCounts() {
      const where = { rung: { not: null } }
      const orderBy = { rung: 'asc' }
      const standing = await server.db.rating.groupBy({ by: 'rung', where, orderBy, _count: true })
      const rungs = await server.db.rung.findMany({ where: { players: { not: 0 } }, orderBy })
      expect(rungs).toMatchObject(standing.map(({ rung, _count }) => ({ rung, players: _count })))
    }

    const property = fc.asyncProperty(steps, async (steps) => {
      const players = [await account(), await account(), await account()]
      const duels = []
      for (const [act, at] of steps) {
        const player = players[at]
        if (act === 'duel') {
          const opponent = players[(at + 1) % 3]
          duels.push(await finish(await pair(player, opponent, 20_000), player, opponent))
        } else if (act === 'void') {
          await admin.post(`/api/admin/matches/${duels.at(-1 - at) ?? 'none'}/void`)
        } else if (act === 'ban') {
          await ban(player, true)
          await expectTrueCounts()
          await ban(player, false)
          const signIn = { name: player.name, password: PASSWORD }
          players[at] = server.caller(await server.caller().post('/api/sessions', signIn))
        } else {
          await player.http('DELETE', '/api/me', { password: PASSWORD })
          players[at] = await account()
        }
        await expectTrueCounts()
      }
    })
    await fc.assert(property, { seed: 14, numRuns: 6, endOnFailure: true })
  })
})

describe('a profile', () => {
  test('of a newcomer is whole', async () => {
    expect(await profile(await account())).toMatchObject({
      rating: 1500,
      provisional: true,
      position: null,
      rank: 'basic',
      progress: { text: '5 more wins to Skilled' },
      chart: [],
      rivals: [],
      habits: { duels: 0 },
    })
  })

  test('has a chart, a record, and rivals with the viewer first', async () => {
    const [ash, birch, cedar] = [await account(), await account(), await account()]
    const first = await beat(ash, birch)
    await server.time.advance(1000)
    await finish(await rematch(first, ash, birch), birch, ash)
    await server.time.advance(1000)
    await beat(ash, cedar)

    const { chart, rating, ...rest } = await profile(ash)
    const rivals = [
      { player: { id: birch.id }, wins: 1, defeats: 1 },
      { player: { id: cedar.id }, wins: 1, defeats: 0 },
    ]
    expect(rest).toMatchObject({ wins: 2, defeats: 1, recent: ['win', 'defeat', 'win'], rivals })
    expect(chart).toMatchObject([{ match: first, before: 1500, rating: 1662 }, {}, { rating }])
    expect((await cedar.get(`/api/players/${ash.name}`)).rivals).toMatchObject(rivals.toReversed())
    const changes = [rating - chart[1].rating, chart[1].rating - 1662, 162]
    expect((await history(ash)).duels.map(({ change }) => change)).toEqual(changes)
  })

  test('counts habits, and nothing of an unlisted or unfinished duel shows anywhere', async () => {
    const [ash, birch] = [await account(), await account()]
    async function play(request, moves) {
      const id = await friendly(birch, ash, { ...request, duelists: [{ hp: 200 }, { hp: 200 }] })
      for (const [at, move] of moves.entries()) {
        await Promise.all([ash.move(id, at + 1, move), birch.move(id, at + 1, 'parry')])
      }
      return id
    }
    const listed = await play({}, ['lunge', 'dodge', 'lunge', 'dodge', 'parry'])
    const unlisted = await play({ listed: false }, ['feint'])
    const running = await play({}, ['feint'])
    const stranger = server.caller()
    const { duels } = await stranger.get('/api/lobby')
    expect(duels.map(({ id }) => id).sort()).toEqual([listed, running].sort())
    await Promise.all([ash.resign(listed), ash.resign(unlisted)])

    expect((await stranger.get(`/api/players/${ash.name}`)).habits).toEqual({
      duels: 1,
      moves: { lunge: 2, dodge: 2, parry: 1 },
      after: { lunge: { dodge: 2 }, dodge: { lunge: 1, parry: 1 } },
    })
    expect((await stranger.get(`/api/players/${ash.name}/duels`)).duels).toMatchObject([
      { id: listed, seat: 1, rounds: 5, result: { winner: 0, by: 'resignation' }, change: null },
    ])
    expect(stranger.received.join()).not.toContain(unlisted)
  })

  test('pages its history, the latest first', async () => {
    const [ash, birch] = [await account(), await account()]
    const ids = []
    while (ids.length < 21) {
      ids.unshift(await friendly(ash, birch))
      await server.time.advance(1)
      await ash.resign(ids[0])
    }
    const pages = [await history(ash), await history(ash, 2)]
    expect(pages.map(({ more }) => more)).toEqual([true, false])
    expect(pages.flatMap(({ duels }) => duels.map(({ id }) => id))).toEqual(ids)
  })
})
