import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { organising } from '../../../test/seasons.ts'
import { testServer } from '../../../test/test-server.ts'
import { COMPARE_MS } from '../../platform/cluster/news.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'

const server = testServer()
const { profile, pair, begin, friendly } = duelists(server)
const { account, inDays, administrator, season, read, passEnd, win } = organising(server)

let admin
beforeEach(async () => {
  admin = admin ? server.caller({ token: admin.token }) : await administrator()
  await server.db.season.deleteMany()
  await server.time.advance(DAY_MS)
})

const several = async (count) => {
  const made = []
  while (made.length < count) made.push(await account())
  return made
}
const linesOf = ({ standings }) =>
  standings.map(({ id, position, trophy }) => [id, position, trophy])
const annul = (match) => admin.post(`/api/admin/matches/${match}/void`)
const ban = ({ name }, banned = true) => admin.post(`/api/admin/players/${name}/ban`, { banned })
const change = async ({ id }, body) =>
  (await admin.http('PATCH', `/api/admin/seasons/${id}`, body)).body
const noticesOf = async (player) =>
  (await player.get('/api/notices')).notices.filter((notice) => notice.season)
const trophiesOf = async ({ name }) =>
  (await admin.get(`/api/players/${name}/season-trophies`)).trophies.map(({ place }) => place)

describe('a running season', () => {
  test('rates from 1500 the rated duels that end within it, beside the lifetime rating', async () => {
    const [ash, birch, cedar] = await several(3)
    await win(ash, birch)
    const early = await begin(await pair(ash, birch, 20_000), ash, birch)
    const made = await season(admin, { startsAt: inDays(1 / DAY_MS), minimumDuels: 2 })
    expect(made).toMatchObject({ status: 'coming', standings: [], champion: null })

    await server.time.advance(1)
    await ash.resign(early)
    await ash.resign(await friendly(ash, cedar))
    expect(await read(made, ash)).toMatchObject({
      status: 'running',
      standings: [
        { name: birch.name, rating: 1662, wins: 1, defeats: 0, position: null },
        { name: ash.name, rating: 1338, wins: 0, defeats: 1, position: null },
      ],
      own: { id: ash.id },
      champion: null,
    })
    expect(await profile(ash)).toMatchObject({ wins: 1, defeats: 1 })

    // A newcomer's one win is listed after a worse record that has placed.
    await win(cedar, ash)
    const { standings, total } = await read(made)
    expect([total, ...standings.map(({ id, position }) => [id, position])]).toEqual([
      3,
      [ash.id, 1],
      [birch.id, null],
      [cedar.id, null],
    ])
  })

  test('is recounted after a void, and unlists the banned but counts their duels', async () => {
    const [ash, birch, cedar] = await several(3)
    const made = await season(admin, { minimumDuels: 1 })
    const first = await win(ash, birch)
    await win(cedar, ash)
    const before = await read(made)

    await ban(ash)
    expect((await read(made)).standings).toEqual([
      before.standings[0],
      { ...before.standings[2], position: 2 },
    ])
    await ban(ash, false)
    await annul(first)
    expect((await read(made)).standings).toMatchObject([
      { id: cedar.id, rating: 1662 },
      { id: ash.id, rating: 1338, wins: 0 },
    ])
  })

  test('leaves out bots and other disciplines', async () => {
    const bot = async (name) =>
      server.caller(await admin.post('/api/accounts', { name, password: PASSWORD, bot: true }))
    const made = await season(admin)
    const other = await season(admin, { discipline: 'sculpt' })
    await win(await bot('Cog'), await bot('Gear'))
    await win(...(await several(2)))
    expect([(await read(made)).total, (await read(other)).total]).toEqual([2, 0])
  })

  test('tells an open page of a result', async () => {
    await season(admin)
    const [ash, birch] = await several(2)
    await ash.send('subscribe', { topics: ['seasons'] })
    await server.time.advance(COMPARE_MS)
    await expect.poll(() => ash.heard('seasons')).toHaveLength(1)
    await win(ash, birch)
    await server.time.advance(COMPARE_MS)
    await expect.poll(() => ash.heard('seasons')).toHaveLength(2)
  })

  test('is counted anew when its dates change, and can be deleted', async () => {
    await win(...(await several(2)))
    await server.time.advance(1)
    const made = await season(admin)
    expect(await change(made, { startsAt: inDays(-0.5) })).toMatchObject({ total: 2 })
    expect(await change(made, { startsAt: inDays(1), name: 'Later' })).toMatchObject({
      status: 'coming',
      total: 0,
    })
    await admin.http('DELETE', `/api/admin/seasons/${made.id}`)
    expect((await read(made)).error.code).toBe('season.not_found')
    expect((await admin.get('/api/admin/acts')).acts.slice(0, 4)).toMatchObject([
      { act: 'scrap', detail: 'Later' },
      { act: 'amend' },
      { act: 'amend' },
      { act: 'schedule', detail: 'Season 1' },
    ])
  })
})

describe('a season’s end', () => {
  /** Ash is 2–0, Birch 1–1 and Cedar 0–2. Dusk has one win, and so has not placed. */
  async function fought(terms) {
    const [ash, birch, cedar, dusk, elm] = await several(5)
    const made = await season(admin, { minimumDuels: 2, ...terms })
    const duels = [await win(ash, birch), await win(ash, cedar), await win(birch, cedar)]
    await win(dusk, elm)
    return { made, duels, ash, birch, cedar, dusk, elm }
  }

  test('comes once, though the server was down, and the next follows', async () => {
    const { made, ash, birch, cedar, dusk, elm } = await fought({ repeats: true })
    await server.restart(() => passEnd(made))
    const [over] = await Promise.all([read(made), read(made)])
    expect(over).toMatchObject({ status: 'over', champion: { name: ash.name } })
    expect(linesOf(over)).toEqual([
      [ash.id, 1, 1],
      [birch.id, 2, 2],
      [cedar.id, 3, 3],
      [dusk.id, null, null],
      [elm.id, null, null],
    ])
    const worn = over.standings.map(({ ornaments }) => ornaments)
    expect(worn).toEqual([['gold'], ['silver'], ['bronze'], [], []])
    const told = await noticesOf(ash)
    expect(told).toMatchObject([
      { kind: 'archived', season: made.id, venue: 'Season 1', trophy: 1 },
    ])
    expect((await noticesOf(dusk)).map(({ kind, trophy }) => [kind, trophy])).toEqual([
      ['archived', undefined],
    ])

    await win(elm, ash)
    expect([await read(made), await noticesOf(ash)]).toEqual([over, told])
    expect([await trophiesOf(birch), await trophiesOf(dusk)]).toEqual([[2], []])
    expect((await admin.get('/api/seasons')).seasons).toMatchObject([
      {
        name: 'Season 2',
        status: 'running',
        startsAt: made.endsAt,
        minimumDuels: 2,
        repeats: true,
      },
      { id: made.id, champion: { id: ash.id } },
    ])
    expect((await elm.get('/api/seasons/current')).season).toMatchObject({
      name: 'Season 2',
      total: 2,
      own: { rating: 1662 },
    })
  })

  test('freezes the table against voids, bans and departures, until a logged recount', async () => {
    const { made, duels, ash, birch, cedar, dusk, elm } = await fought()
    const recount = () => admin.post(`/api/admin/seasons/${made.id}/recount`, { reason: 'A plot' })
    expect((await recount()).error.code).toBe('season.refused')
    await ban(elm)
    await passEnd(made)
    const frozen = linesOf(await read(made))
    expect(frozen).toHaveLength(4)

    await annul(duels[0])
    await ban(dusk)
    await ban(elm, false)
    await cedar.http('DELETE', '/api/me', { password: PASSWORD })
    expect(linesOf(await read(made))).toEqual(frozen)
    expect((await change(made, { minimumDuels: 1 })).error.code).toBe('season.refused')
    expect((await admin.http('DELETE', `/api/admin/seasons/${made.id}`)).status).toBe(409)
    expect(linesOf(await change(made, { name: 'Autumn' }))).toEqual(frozen)

    const recounted = await recount()
    expect(recounted.champion).toMatchObject({ id: cedar.id, name: 'Departed duelist' })
    expect(linesOf(recounted)).toEqual([
      [cedar.id, 1, 1],
      ...[ash, birch, elm].map(({ id }) => [id, null, null]),
    ])
    expect(await trophiesOf(ash)).toEqual([])
    expect(recounted.standings.flatMap(({ ornaments }) => ornaments)).toEqual([])
    expect((await noticesOf(ash)).map(({ kind, trophy }) => [kind, trophy])).toEqual([
      ['recounted', undefined],
    ])
    expect((await admin.get('/api/admin/acts')).acts[0]).toMatchObject({
      act: 'recount',
      detail: 'Autumn',
      reason: 'A plot',
    })
  })

  test('needs no reader, takes no duel that ends on it, and may leave no champion', async () => {
    const [ash, birch] = await several(2)
    const late = await begin(await pair(ash, birch), ash, birch)
    const made = await season(admin, { endsAt: inDays(1000 / DAY_MS) })
    await server.time.advance(1000)
    await birch.resign(late)
    await server.time.advance(DAY_MS)
    expect(await server.db.season.count({ where: { closedAt: null } })).toBe(0)
    expect(await read(made)).toMatchObject({ status: 'over', total: 0, champion: null })
    expect((await ash.get('/api/seasons/current')).season.id).toBe(made.id)
    await server.time.advance(7 * DAY_MS)
    expect(await ash.get('/api/seasons/current')).toEqual({ season: null })
  })

  test.each([
    ['just after it', 500, 1],
    ['after its table is frozen', 1000, 0],
  ])('loses no duel whose result is stored %s', async (_, lateBy, counted) => {
    const [ash, birch] = await several(2)
    const made = await season(admin, { repeats: true })
    const end = Date.parse(made.endsAt)
    await server.time.advance(end - 2000 - server.time.now())
    const id = await begin(await pair(ash, birch), ash, birch)

    const transactions = vi
      .spyOn(server.db, '$transaction')
      .mockImplementationOnce(async (work) => {
        server.time.current = end + lateBy
        await read(made)
        return server.db.$transaction(work)
      })
    onTestFinished(() => transactions.mockRestore())
    expect((await birch.resign(id)).error?.retryable).toBe(counted ? undefined : true)
    await birch.resign(id)

    await passEnd(made)
    const { season: next } = await ash.get('/api/seasons/current')
    expect([(await read(made, ash)).own?.wins ?? 0, next.own?.wins ?? 0]).toEqual([
      counted,
      1 - counted,
    ])
  })

  test('is followed only as far as a season that is set already', async () => {
    const made = await season(admin, { repeats: true })
    const planned = await season(admin, { name: 'Cup', startsAt: inDays(15), endsAt: inDays(16) })
    await passEnd(planned)
    expect((await admin.get('/api/seasons')).seasons).toMatchObject([
      { id: planned.id },
      { startsAt: made.endsAt, endsAt: planned.startsAt, status: 'over' },
      { id: made.id },
    ])
  })
})

describe('a season is refused', () => {
  const JANUARY = { startsAt: '2040-01-01T00:00+01:00', endsAt: '2040-02-01T00:00:00+01:00' }
  const set = (terms, by = admin) =>
    by.post('/api/admin/seasons', { name: 'X', ...JANUARY, ...terms })

  test.each([
    [{ endsAt: '2039-12-01T00:00:00Z' }, /must end after it starts.*end on 1 Dec 2039, 00:00 UTC/],
    [{ endsAt: '2039-12-31T23:00:00Z' }, /must end after it starts/],
    [{ endsAt: '2040-02-30T00:00:00Z' }, /^endsAt: expected a time with its zone/],
    [{ startsAt: '2040-01-01T00:00:00' }, /^startsAt: expected a time with its zone/],
    [{ startsAt: '0000-01-01T00:00:00Z' }, /^startsAt: must be in a year/],
    [{ timeZone: 'Narnia' }, /^timeZone: expected a zone/],
    [{ minimumDuels: -1 }, /^minimumDuels: expected a whole number/],
    [{ endsAt: '2040-01-01T01:00:00Z', repeats: true }, /a day or more/],
    [{ startsAt: '2004-01-01T00:00Z', endsAt: '2004-02-01T00:00Z', repeats: true }, /too long ago/],
  ])('with %j', async (terms, message) => {
    expect((await set(terms)).error).toMatchObject({
      code: 'request.invalid',
      message: expect.stringMatching(message),
    })
  })

  test('if it overlaps another of its discipline, though the two may touch', async () => {
    const twice = await Promise.all([set({ name: 'January' }), set({ name: 'January' })])
    expect(twice.flatMap(({ error }) => error?.code ?? [])).toEqual(['season.overlaps'])
    const february = await set({ startsAt: JANUARY.endsAt, endsAt: '2040-03-01T00:00Z' })
    const earlier = { startsAt: '2040-01-31T00:00Z', timeZone: 'Europe/Oslo' }
    expect((await change(february, earlier)).error.message).toContain(
      'overlap the season “January”, from 1 Jan 2040, 00:00 CET to 1 Feb 2040, 00:00 CET.',
    )
  })

  test('to all but an administrator', async () => {
    const [ash, { id }] = [await account(), await set()]
    const path = `/api/admin/seasons/${id}`
    const answers = [
      await set({}, ash),
      await ash.post(`${path}/recount`),
      (await ash.http('PATCH', path, { name: 'Mine' })).body,
      (await ash.http('DELETE', path)).body,
    ]
    expect(answers.map(({ error }) => error.code)).toEqual(Array(4).fill('admin.required'))
  })
})
