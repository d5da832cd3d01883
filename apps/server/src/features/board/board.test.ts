import { describe, expect, test } from 'vitest'
import { duelists, elsewhere, PASSWORD } from '../../../test/duelists.ts'
import { race } from '../../../test/race.ts'
import { testServer } from '../../../test/test-server.ts'
import { CHALLENGE_LIFE_MS } from '../../core/matches/sweep.ts'
import { COMPARE_MS } from '../../platform/cluster/news.ts'
import { MAX_POSTINGS } from '../challenges/posting.ts'
import { MEMBERS_PAGE_SIZE } from '../members/members.ts'
import { PASS_MS } from '../queue/queue.ts'

const server = testServer()
const { account, beat, seek, finish, profile } = duelists(server)

const post = (host, terms) =>
  host.post('/api/matches', { discipline: 'wizardly', posted: true, ...terms })
const postedBy = async (host, viewer = server.caller()) =>
  (await viewer.get('/api/board')).challenges.filter((each) => each.host.id === host.id)
const seekers = async (viewer) => (await viewer.get('/api/board')).seekers
const accept = (player, { id }) => player.post(`/api/seeks/${id}/accept`)
const block = (blocker, { id }) => blocker.http('PUT', `/api/me/blocks/${id}`)
const hide = (player, hidden = true) => player.http('PUT', '/api/me/presence', { hidden })
const connect = (player) => player.send('time', {})
const bot = async (name) =>
  server.caller(
    await server.caller().post('/api/accounts', { name, password: PASSWORD, bot: true }),
  )

describe('a posted challenge', () => {
  test('outlasts its tab and a restart, until it is taken, withdrawn or stale', async () => {
    const [ash, birch] = [await account(), await account()]
    await connect(ash)
    const taken = await post(ash, { rated: true, clock: 'days1' })
    expect(await postedBy(ash)).toMatchObject([
      {
        id: taken.id,
        rated: true,
        clock: 'days1',
        online: true,
        custom: false,
        rating: { points: 1500 },
      },
    ])
    const [withdrawn, stale] = [await post(ash), await post(ash, { duelists: [{ hp: 99 }, {}] })]
    await ash.post('/api/matches', { discipline: 'wizardly' })
    await ash.send('abort', { match: withdrawn.id })
    ash.close()
    await server.restart()
    await birch.post(`/api/matches/${taken.id}/seats`)
    expect(await postedBy(ash)).toMatchObject([{ id: stale.id, online: false, custom: true }])
    expect((await ash.get('/api/notices')).notices).toMatchObject([
      { kind: 'seated', match: taken.id },
      {},
    ])

    await server.time.advance(CHALLENGE_LIFE_MS + 1)
    expect(await postedBy(ash)).toEqual([])
    const renewed = await ash.post(`/api/matches/${stale.id}/renewal`)
    expect(await postedBy(ash)).toMatchObject([{ id: renewed.id }])
  })

  test('shows its host’s rating as it is now', async () => {
    const [ash, birch] = [await account(), await account()]
    await post(ash, { rated: true, clock: 'days1' })
    await beat(birch, ash)
    expect(await postedBy(ash)).toMatchObject([{ rating: { points: 1338, provisional: true } }])
  })

  test('reaches an open page, and goes to one of two who tap at once', async () => {
    const [ash, birch, cedar] = [await account(), await account(), await account()]
    await birch.send('subscribe', { topics: ['board'] })
    await server.time.advance(COMPARE_MS)
    const { id } = await post(ash, { rated: true })
    await server.time.advance(COMPARE_MS)
    await expect.poll(() => birch.heard('board').length).toBe(2)
    const answers = await Promise.all(
      [birch, cedar].map((each) => each.post(`/api/matches/${id}/seats`)),
    )
    expect(answers.map(({ error }) => error?.code).sort()).toEqual(['match.full', undefined])
  })

  test('is refused to a guest, for anyone in particular, unlisted, for a crowd, or past the limit', async () => {
    const [ash, birch] = [await account(), await account()]
    expect((await post(await server.guest())).error.code).toBe('account.required')
    for (const [terms, cause] of [
      [{ invite: birch.name }, 'names no opponent'],
      [{ opponent: 'npc' }, 'names no opponent'],
      [{ listed: false }, 'must be listed'],
      [{ discipline: 'sculpt', duelists: [{}, {}, {}] }, 'is for two'],
    ]) {
      expect((await post(ash, terms)).error.plain).toContain(cause)
    }
    for (let made = 1; made < MAX_POSTINGS; made++) await post(ash)
    const answers = await race(server, 'Match', [() => post(ash), () => post(ash)])
    expect(answers.map(({ error }) => error?.code).sort()).toEqual(['limit.postings', undefined])
    expect(await postedBy(ash)).toHaveLength(MAX_POSTINGS)
  })

  test('is hidden across a block, and a bot’s rated one from people', async () => {
    const [ash, birch, clay] = [await account(), await account(), await bot('Clay')]
    for (const host of [ash, birch, clay]) await post(host)
    await post(clay, { rated: true })
    await block(ash, birch)
    expect([await postedBy(ash, birch), await postedBy(birch, ash)]).toEqual([[], []])
    expect(await postedBy(clay, ash)).toMatchObject([{ rated: false }])
    expect(await postedBy(clay, clay)).toHaveLength(2)
  })
})

describe('a seeker', () => {
  test('shows to others, and one of two who tap takes them on, from any node', async () => {
    const there = await elsewhere(server)
    const [ash, birch, cedar] = [await account(), there(await account()), there(await account())]
    await seek(ash)
    expect(await seekers(ash)).toEqual([])
    const [shown] = await seekers(birch)
    expect(shown).toMatchObject({
      player: { id: ash.id },
      discipline: 'wizardly',
      rating: { points: 1500 },
    })
    expect((await accept(await server.guest(), shown)).error.code).toBe('account.required')
    expect((await accept(ash, shown)).error.code).toBe('queue.gone')

    const answers = await race(server, 'Match', [
      () => accept(birch, shown),
      () => accept(cedar, shown),
    ])
    expect(answers.map(({ error }) => error?.code).sort()).toEqual(['queue.gone', undefined])
    const { id } = answers.find(({ id }) => id)
    await server.time.advance(PASS_MS)
    await expect.poll(() => ash.heard('matched')).toMatchObject([{ match: id }])
    expect(await seekers(server.caller())).toEqual([])
    await finish(id, ash, answers[0].id ? birch : cedar)
    expect(await profile(ash)).toMatchObject({ wins: 1 })
  })

  test('is not shown to a bot or across a block, and is nameless while hiding', async () => {
    const [ash, birch, cedar, imp] = [
      await account(),
      await account(),
      await account(),
      await bot('Imp'),
    ]
    await block(ash, birch)
    await hide(ash)
    await seek(ash)
    expect([await seekers(birch), await seekers(imp)]).toEqual([[], []])
    const [shown] = await seekers(cedar)
    expect(shown).toEqual({
      id: expect.any(String),
      player: null,
      rating: null,
      discipline: 'wizardly',
    })
    expect(cedar.received.join()).not.toContain(ash.id)
    expect((await accept(birch, shown)).error.code).toBe('queue.gone')
    expect((await accept(imp, shown)).error.code).toBe('queue.apart')
    await ash.send('unseek', {})
    expect((await accept(cedar, shown)).error.code).toBe('queue.gone')
  })
})

describe('the members', () => {
  const found = async (viewer, search) =>
    (await viewer.get(`/api/members?${new URLSearchParams({ search })}`)).members.map(
      ({ player, online }) => `${player.name}${online ? ' ●' : ''}`,
    )

  test('are found by any part of a name, those online first, on any node, unless they hide', async () => {
    const there = await elsewhere(server)
    const [old, young] = [await account('Old_Rowan'), there(await account('Young Rowan'))]
    await connect(young)
    const seen = async () => server.time.advance(500).then(() => found(old, ' ROW'))
    await expect.poll(seen).toEqual(['Young Rowan ●', 'Old_Rowan'])
    expect([await found(old, '_'), await found(old, '%')]).toEqual([['Old_Rowan'], []])

    await hide(young)
    expect(await young.get('/api/me/presence')).toEqual({ hidden: true })
    expect(await old.get('/api/members?search=rowan')).toMatchObject({ total: 2, online: 0 })
    expect(await seen()).toEqual(['Old_Rowan', 'Young Rowan'])
    expect(await old.get('/api/members/young rowan')).toMatchObject({
      online: false,
      challengeable: true,
    })
    await hide(young, false)
    expect((await old.get('/api/members/young rowan')).online).toBe(true)
    young.close()
    await expect.poll(seen).toEqual(['Old_Rowan', 'Young Rowan'])
  })

  test('do not see each other across a block, nor anyone who is banned', async () => {
    const [one, other, banned] = [
      await account('Yew 1'),
      await account('Yew 2'),
      await account('Yew 3'),
    ]
    await Promise.all([connect(one), block(one, other)])
    await server.db.account.update({ where: { playerId: banned.id }, data: { banned: true } })
    expect([await found(one, 'yew'), await found(other, 'yew')]).toEqual([['Yew 1 ●'], ['Yew 2']])
    for (const [viewer, { name }] of [
      [one, other],
      [other, one],
      [one, banned],
    ]) {
      expect(await viewer.get(`/api/members/${name}`)).toMatchObject({
        online: false,
        challengeable: false,
      })
    }
  })

  test('are found and sorted whatever their accents', async () => {
    const viewer = await account('Zoë Quist')
    for (const name of ['Émile Quist', 'Søren Quist', 'Łucja Quist', 'Fay Quist', 'ガク Quist']) {
      await account(name)
    }
    const forenames = async (search) =>
      (await found(viewer, search)).map((name) => name.split(' ')[0]).join()
    expect(await forenames('quist')).toBe('Émile,Fay,Łucja,Søren,Zoë,ガク')
    const searches = ['zoe q', 'EMIL', 'soren', 'lucj', 'fäy', 'ガ', 'カ']
    expect(await Promise.all(searches.map(forenames))).toEqual([
      ...['Zoë', 'Émile', 'Søren', 'Łucja', 'Fay', 'ガク'],
      '',
    ])
  })

  test('are each on one page', async () => {
    const names = Array.from({ length: MEMBERS_PAGE_SIZE + 1 }, (_, at) => `fern ${100 + at}`)
    for (const name of names) {
      const create = {
        nameKey: name,
        searchKey: name,
        look: name,
        lowerLook: name,
        passwordHash: '',
        recoveryHash: '',
      }
      await server.db.player.create({
        data: { id: name, name, kind: 'account', account: { create } },
      })
    }
    const last = await account('fern 999')
    await connect(last)
    const pages = await Promise.all(
      [1, 2].map((page) => last.get(`/api/members?search=fern&page=${page}`)),
    )
    expect(pages.map(({ more }) => more)).toEqual([true, false])
    expect(pages.flatMap(({ members }) => members.map(({ player }) => player.name))).toEqual([
      last.name,
      ...names,
    ])
  })
})

test('a challenge to a bot says so if it is offline, and stands all the same', async () => {
  const [ash, wisp] = [await account(), await bot('Wisp')]
  const challenge = () => ash.post('/api/matches', { discipline: 'wizardly', invite: 'Wisp' })
  const { id, warning } = await challenge()
  expect(warning).toContain('Wisp is offline')
  await connect(wisp)
  expect(await challenge()).not.toHaveProperty('warning')
  expect(await wisp.post(`/api/matches/${id}/seats`)).toEqual({ seat: 1 })
})
