import { judgeResignation } from '@wandplay/rules/match'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { meet } from '../../../test/caller.ts'
import { duelists, elsewhere, PASSWORD, stayUp } from '../../../test/duelists.ts'
import { race } from '../../../test/race.ts'
import { testServer } from '../../../test/test-server.ts'
import { ENGAGED_MS } from '../../core/matches/live-match.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { lockDuelists } from '../ladder/duelists.ts'
import { SUMMONS_MS } from './summons.ts'

const server = testServer()
const { account, seek, profile, pair, begin, finish, rematch, friendly } = duelists(server)

const RATED = { discipline: 'wizardly', rated: true }
const OK = { ok: true }
const two = async () => [await account(), await account()]
const slow = (host, guest) => friendly(host, guest, { rated: true, clock: 'days1' })
const live = (host, guest) => friendly(host, guest, { rated: true })
const abort = (player, match) => player.send('abort', { match })
const stakesOf = async (id) => (await server.caller().view(id)).stakes
const bot = async (name) =>
  server.caller(
    await server.caller().post('/api/accounts', { name, password: PASSWORD, bot: true }),
  )

describe('a rated challenge', () => {
  test('says so before anyone sits, is level, and changes both ratings', async () => {
    const [ash, birch] = await two()
    await server.db.account.update({ where: { playerId: ash.id }, data: { diploma: 'master' } })
    const { id } = await ash.post('/api/matches', { ...RATED, clock: 'days1' })
    expect(await birch.view(id)).toMatchObject({ status: 'open', stakes: { rated: true } })
    await birch.post(`/api/matches/${id}/seats`)
    const { opening } = await birch.view(id)
    expect(opening.duelists.map(({ rank }) => rank)).toEqual(['basic', 'basic'])
    expect((await ash.get(`/api/matches/${id}/outlook`)).error.code).toBe('analysis.rated')

    await server.restart()
    await finish(id, ash, birch)
    expect((await stakesOf(id)).changes).toMatchObject([{ after: 1662 }, { after: 1338 }])
    expect(await profile(ash)).toMatchObject({ rating: 1662, wins: 1 })
    expect(await stakesOf(await rematch(id, ash, birch))).toMatchObject({ rated: true, left: 8 })
  })

  test.each(['wizardly', 'sculpt', 'devices', 'freeform', 'incantation'])(
    'of %s is still rated when it is sent again',
    async (discipline) => {
      const ash = await account()
      const { id } = await ash.post('/api/matches', { discipline, rated: true })
      await abort(ash, id)
      expect((await stakesOf((await ash.post(`/api/matches/${id}/renewal`)).id)).rated).toBe(true)
    },
  )

  test('counts if it is unlisted, and its link stays with its players', async () => {
    const [ash, birch] = await two()
    const id = await finish(
      await friendly(ash, birch, { rated: true, clock: 'days1', listed: false }),
      ash,
      birch,
    )
    expect((await profile(ash)).chart).toMatchObject([{ rating: 1662, match: null }])
    expect((await birch.get(`/api/players/${ash.name}`)).chart).toMatchObject([{ match: id }])
  })

  test('leaves forged gear behind', async () => {
    const [ash, birch] = await two()
    const { id: wand } = await birch.post('/api/forge/craft', { level: 1, shares: { fire: 100 } })
    await birch.http('PUT', '/api/me/kits/incantation', { gear: [wand] })
    const matchId = await friendly(ash, birch, { discipline: 'incantation', rated: true })
    expect(await server.db.seat.findFirst({ where: { matchId, seat: 1 } })).toMatchObject({
      gear: [],
    })
  })

  test('on a clock of seconds takes no move until both are there, and then cannot be called off', async () => {
    const [ash, birch] = await two()
    const id = await live(ash, birch)
    expect(await birch.watch(id)).toMatchObject({ waiting: true, absent: [0], choices: [] })
    await server.restart()
    await birch.watch(id)
    expect((await birch.move(id, 1, 'flick')).error.code).toBe('match.not_started')
    expect((await ash.move(id, 1, 'flick')).error.code).toBe('match.not_started')

    expect((await ash.watch(id)).choices).toHaveLength(6)
    expect((await abort(ash, id)).error.code).toBe('match.begun')
    await finish(id, birch, ash)
    expect(await profile(birch)).toMatchObject({ wins: 1 })
  })

  test('tells the one who is away each time that the other comes back to it', async () => {
    const [ash, birch] = await two()
    const match = await live(ash, birch)
    const inbox = async () => (await birch.get('/api/notices')).notices
    for (let visits = 0; visits < 2; visits++) {
      await server.time.advance(SUMMONS_MS)
      await ash.watch(match)
      await expect.poll(inbox).toMatchObject([{ kind: 'awaited', match, read: false }])
      await birch.post(`/api/notices/${(await inbox())[0].id}/read`)
      await ash.send('unwatch', { match })
    }
  })

  test('costs nothing to one who never moved', async () => {
    const [ash, birch] = await two()
    const [waiting, resigned, missed] = [
      await live(ash, birch),
      await slow(ash, birch),
      await slow(ash, birch),
    ]
    expect(await abort(ash, waiting)).toEqual(OK)
    await birch.move(resigned, 1, 'flick')
    await ash.resign(resigned)
    for (const round of [1, 2, 3]) {
      await birch.move(missed, round, 'dodge')
      await stayUp(server, DAY_MS)
    }
    const stakes = await Promise.all([waiting, resigned, missed].map(stakesOf))
    expect(stakes.map(({ because }) => because)).toEqual(['aborted', 'unplayed', 'aborted'])
    expect(await profile(ash)).toMatchObject({ rating: 1500, defeats: 0 })
  })

  test('is lost on time by one who moved and then stopped', async () => {
    const [ash, birch] = await two()
    const id = await begin(await slow(ash, birch), ash, birch)
    expect((await abort(ash, id)).error.code).toBe('match.begun')
    for (const round of [2, 3, 4]) {
      await birch.move(id, round, 'dodge')
      await stayUp(server, DAY_MS)
    }
    expect(await profile(ash)).toMatchObject({ rating: 1338, defeats: 1 })
  })
})

describe('is refused, with its cause,', () => {
  test.each([
    [
      { duelists: [{}, { hp: 31 }] },
      'Duelist 2: the HP must be 30 in a rated duel, which is level.',
    ],
    [{ duelists: [{ wand: 1 }, { wand: 1 }] }, 'Duelist 1: the wand must be 0 in a rated duel'],
    [{ duelists: [{ rank: 'master' }, {}] }, 'the rank must be basic in a rated duel'],
    [{ perks: true }, 'The perks must be off in a rated duel'],
    [{ clock: 'none' }, 'A rated duel needs a clock'],
    [{ opponent: 'npc' }, 'built-in opponent cannot be rated'],
    [{ discipline: 'sculpt', duelists: [{}, {}, {}] }, 'A rated duel has two seats'],
  ])('on the terms %j', async (terms, cause) => {
    const { error } = await (await account()).post('/api/matches', { ...RATED, ...terms })
    expect(error).toMatchObject({ code: 'request.invalid', plain: expect.stringContaining(cause) })
  })

  test('but not for saying what is level anyway', async () => {
    const terms = { duelists: [{ name: 'A', hp: 30, rank: 'basic' }, {}], rules: { caldwen: true } }
    const { id } = await (await account()).post('/api/matches', { ...RATED, ...terms })
    expect((await stakesOf(id)).rated).toBe(true)
  })

  test('to a guest, as host or in the seat, which stays open', async () => {
    const [ash, guest] = [await account(), await server.guest()]
    const refusal = { code: 'account.required', message: expect.stringContaining('not guests') }
    expect((await guest.post('/api/matches', RATED)).error).toMatchObject(refusal)
    const { id } = await ash.post('/api/matches', RATED)
    expect((await guest.post(`/api/matches/${id}/seats`)).error).toMatchObject(refusal)
    expect(await (await account()).post(`/api/matches/${id}/seats`)).toEqual({ seat: 1 })
  })

  test('between a bot and a person, however they come to meet', async () => {
    const [ash, clay, brass] = [await account(), await bot('Clay'), await bot('Brass')]
    expect((await ash.post('/api/matches', { ...RATED, invite: 'Clay' })).error.code).toBe(
      'queue.apart',
    )
    const { id } = await ash.post('/api/matches', RATED)
    expect((await clay.post(`/api/matches/${id}/seats`)).error.code).toBe('queue.apart')
    expect((await ash.post('/api/me/bot')).error.code).toBe('account.cannot_be_bot')
    await finish(await slow(clay, brass), clay, brass)
    expect(await profile(clay)).toMatchObject({ wins: 1, bot: true })
  })
})

test('the daily limit counts unfinished duels, even two that are taken at once', async () => {
  const [ash, birch] = await two()
  const ids = [await finish(await slow(ash, birch), ash, birch)]
  while (ids.length < 9) ids.push(await slow(birch, ash))
  const host = async () => (await ash.post('/api/matches', { ...RATED, clock: 'days1' })).id
  const last = [await host(), await host()]
  await race(
    server,
    'Match',
    last.map((id) => () => birch.post(`/api/matches/${id}/seats`)),
  )
  const stakes = await Promise.all([...ids, ...last].map(stakesOf))
  expect(stakes.flatMap(({ left }) => left ?? [])).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1, 0])

  const past = last.find((_, at) => stakes[9 + at].because === 'daily-limit')
  await finish(past, ash, birch)
  expect(await profile(ash)).toMatchObject({ wins: 1 })
  const told = await ash.post('/api/matches', { ...RATED, invite: birch.name })
  await abort(ash, ids[1])
  await birch.post(`/api/matches/${told.id}/seats`)
  expect((await stakesOf(told.id)).because).toBe('daily-limit')
  expect(await stakesOf(await slow(ash, birch))).toMatchObject({ rated: true, left: 0 })
})

describe('one rated duel at a time', () => {
  test('does not hold for slow ones, nor for one that waits', async () => {
    const [ash, birch, cedar] = [...(await two()), await account()]
    const others = [await slow(ash, birch), await slow(ash, cedar), await live(ash, birch)]
    const queued = await pair(ash, cedar)
    expect(others).not.toContain(queued)
    await finish(others[0], ash, birch)
    await finish(queued, ash, cedar)
    expect(await profile(ash)).toMatchObject({ wins: 2 })
  })

  test('keeps a second clock of seconds waiting until the first duel is over', async () => {
    const [ash, birch, cedar] = [...(await two()), await account()]
    const [first, second] = [await live(ash, birch), await live(cedar, ash)]
    await meet(first, ash, birch)
    await ash.watch(second)
    expect(await cedar.watch(second)).toMatchObject({ waiting: true, absent: [1] })
    await seek(ash)
    expect(ash.heard('matched')).toMatchObject([{ match: first }])

    await finish(first, ash, birch)
    await server.time.advance(ENGAGED_MS)
    await expect
      .poll(() => cedar.heard('view').at(-1))
      .toMatchObject({ waiting: false, absent: [] })
  })
})

test('results that end in one instant count once each, in the ledger’s order', async () => {
  const there = await elsewhere(server)
  const [ash, birch, cedar] = [...(await two()), await account()]
  const ring = [
    [ash, birch],
    [birch, cedar],
    [cedar, ash],
    [ash, cedar],
  ]
  const resignations = []
  for (const [at, [winner, loser]] of ring.entries()) {
    const id = await begin(await slow(winner, loser), winner, loser)
    const tab = (at % 2 ? there : server.caller)({ token: loser.token })
    resignations.push(() => tab.resign(id))
  }
  expect(await race(server, 'RatingChange', resignations)).toEqual([OK, OK, OK, OK])

  for (const [player, duels] of [
    [ash, 3],
    [birch, 2],
    [cedar, 3],
  ]) {
    const { chart, rating, wins, defeats } = await profile(player)
    expect([chart.length, wins + defeats]).toEqual([duels, duels])
    expect([...chart.map(({ before }) => before), rating]).toEqual([
      1500,
      ...chart.map(({ rating }) => rating),
    ])
  }
})

test('a result waits for no other duel’s accounts', async () => {
  const [ash, birch] = await two()
  const id = await begin(await slow(ash, birch), ash, birch)
  const others = (await two()).map(({ id }) => id)
  const meanwhile = async (tx) => (await lockDuelists(tx, others)) && birch.resign(id)
  // The embedded database has one connection, and so can only take turns.
  expect(
    await (server.env.DATABASE_URL ? server.db.$transaction(meanwhile) : meanwhile(server.db)),
  ).toEqual(OK)
})

describe('results that come together', () => {
  /** Resigns these duels in one turn of the server's event loop, and counts its transactions. */
  async function resignAll(duels) {
    const transactions = vi.spyOn(server.matches.services.outbox, 'transaction')
    onTestFinished(() => vi.restoreAllMocks())
    const outcomes = await Promise.allSettled(
      duels.map(([id, loser]) =>
        server.matches.end(id, (match) => judgeResignation(match, loser.id)),
      ),
    )
    return [outcomes.map(({ status }) => status), transactions.mock.calls.length]
  }

  const begun = async (winner, loser) => [
    await begin(await slow(winner, loser), winner, loser),
    loser,
  ]

  test('share a transaction, in which one account’s two follow each other', async () => {
    const [ash, birch, cedar] = [...(await two()), await account()]
    const duels = [await begun(ash, birch), await begun(ash, cedar)]
    expect(await resignAll(duels)).toEqual([['fulfilled', 'fulfilled'], 1])
    const { chart, wins } = await profile(ash)
    expect([wins, ...chart.map(({ before, rating }) => [before, rating])]).toEqual([
      2,
      [1500, 1662],
      [1662, 1751],
    ])
    const counted = await server.db.rung.aggregate({ _sum: { players: true } })
    expect(counted._sum.players).toBe(
      await server.db.rating.count({ where: { rung: { not: null } } }),
    )
  })

  test('are stored, but for one whose settling meets a fault', async () => {
    const [ash, birch, cedar, damson] = [...(await two()), ...(await two())]
    const duels = [await begun(ash, birch), await begun(cedar, damson)]
    const where = { playerId: cedar.id }
    await server.db.account.update({ where, data: { diploma: 'no such rank' } })
    await resignAll(duels)
    await server.db.account.update({ where, data: { diploma: null } })
    expect([(await profile(ash)).wins, (await profile(cedar)).wins]).toEqual([1, 0])
  })
})
