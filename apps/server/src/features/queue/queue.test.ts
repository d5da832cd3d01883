import { Wandplay } from '@wandplay/client'
import { describe, expect, onTestFinished, test } from 'vitest'
import { duelists, elsewhere } from '../../../test/duelists.ts'
import { race } from '../../../test/race.ts'
import { testServer } from '../../../test/test-server.ts'

const settings = {}
const server = testServer(settings)
const { account, seek, profile, pair, begin, finish, beat, rematch, streak, friendly } =
  duelists(server)

const two = async () => [await account(), await account()]
const tabOf = ({ token }, caller = server.caller) => caller({ token })
const underWay = ({ id }) =>
  server.db.match.findMany({ where: { status: 'playing', seats: { some: { playerId: id } } } })
const ranksIn = ({ opening }) => opening.duelists.map(({ rank }) => rank)
const graduate = ({ id }, diploma) =>
  server.db.account.update({ where: { playerId: id }, data: { diploma } })

/** Two accounts with these ratings, each with a deviation of 50. */
async function settledAt(...ratings) {
  const players = await two()
  await beat(...players)
  for (const [at, { id }] of players.entries()) {
    const data = { rating: ratings[at], deviation: 50 }
    await server.db.rating.updateMany({ where: { playerId: id }, data })
  }
  return players
}

describe('the queue', () => {
  test('pairs two fresh accounts at once, and their duel changes both ratings', async () => {
    const [ash, birch] = await two()
    const id = await pair(ash, birch)
    const { seat, stakes } = await ash.watch(id)
    expect(stakes).toEqual({ rated: true, left: 9, changes: [] })
    await finish(id, ash, birch)

    await expect.poll(() => ash.heard('view').at(-1)?.stakes.changes.length).toBe(2)
    const { changes } = ash.heard('view').at(-1).stakes
    expect(changes[seat]).toMatchObject({ before: 1500, after: 1662, rankAfter: 'basic' })
    expect(changes[1 - seat]).toMatchObject({ before: 1500, after: 1338 })
    expect(birch.heard('matched')).toMatchObject([{ match: id }])
    expect(await profile(ash)).toMatchObject({ rating: 1662, wins: 1, defeats: 0, position: 1 })
    expect((await ash.get('/api/ladder')).players).toMatchObject([
      { name: ash.name, rating: 1662, provisional: true },
      { name: birch.name, rating: 1338, provisional: true },
    ])
  })

  test('is for accounts, which a guest can become without a new socket', async () => {
    const guest = await server.guest()
    expect((await seek(server.caller())).error.code).toBe('auth.required')
    expect((await seek(guest)).error.code).toBe('account.required')
    await guest.post('/api/accounts', { name: 'Once a guest', password: 'long enough' })
    await beat(guest, await account())
  })

  test('widens its window with the wait', async () => {
    const [high, low] = await settledAt(2000, 1400)
    await Promise.all([seek(high), seek(low)])
    // 100, and 50 for the deviation, and 50 a second, reach 600 after nine seconds.
    await server.time.advance(8500)
    expect(await underWay(high)).toEqual([])
    await server.time.advance(500)
    expect(await underWay(high)).toHaveLength(1)
  })

  test.each([
    ['cancels', (player) => player.send('unseek', {})],
    ['cancels before the answer', (one) => Promise.all([seek(one), one.send('unseek', {})])],
    ['signs out', (player) => player.http('DELETE', '/api/sessions')],
  ])('forgets one who %s', async (_, leave) => {
    const [ash, birch] = await two()
    await seek(ash)
    await leave(ash)
    await seek(birch)
    await server.time.advance(500)
    expect(await underWay(birch)).toEqual([])
    await birch.send('unseek', {})
  })

  test('keeps a seek while any tab wants it, and never pairs an account with itself', async () => {
    const [ash, birch] = await two()
    const tab = tabOf(ash)
    await Promise.all([seek(ash), seek(tab)])
    await server.time.advance(60_000)
    expect(await underWay(ash)).toEqual([])
    await tab.send('unseek', {})
    await seek(birch)
    expect(await underWay(ash)).toHaveLength(1)
  })

  test('sends a seeker back to the rated duel that they are in', async () => {
    const [ash, birch] = await two()
    const match = await pair(ash, birch)
    const tab = tabOf(ash)
    await seek(tab)
    expect(tab.heard('matched')).toMatchObject([{ match }])
  })

  test('works through the client, with a cancel', async () => {
    const [ash, birch] = await two()
    const client = new Wandplay({ url: server.url, token: ash.token })
    onTestFinished(() => client.close())
    const cancel = new AbortController()
    const given = client.seek('wizardly', cancel.signal)
    const waiting = () => server.db.seek.count({ where: { playerId: ash.id } })
    await expect.poll(waiting).toBe(1)
    cancel.abort()
    expect([await given, await waiting()]).toEqual([null, 0])
    await seek(birch)
    expect(await client.seek('wizardly')).toBe((await underWay(birch))[0].id)
  })
})

describe('aborts', () => {
  async function standUp(absent, present) {
    const id = await pair(absent, present)
    await present.move(id, 1, 'flick')
    await server.time.advance(30_000)
    return present.view(id)
  }

  test('a duel in which one side never moves is unrated, and in no history', async () => {
    const [ash, birch] = await two()
    expect(await standUp(ash, birch)).toMatchObject({
      result: { winner: null, by: 'abort' },
      stakes: { rated: false, because: 'aborted' },
    })
    expect(await profile(birch)).toMatchObject({ rating: 1500, wins: 0, position: null })
    expect((await ash.get(`/api/players/${birch.name}/duels`)).duels).toEqual([])
  })

  test('the third in a row costs the absent one a wait, which doubles until they play', async () => {
    const [ash, birch] = await two()
    await standUp(ash, birch)
    await ash.resign(await pair(ash, birch))
    const { id } = await standUp(ash, birch)
    const wait = (words) => ({ code: 'queue.wait', message: expect.stringContaining(words) })
    expect((await seek(ash)).error).toMatchObject(wait('60 seconds'))
    expect((await ash.post(`/api/matches/${id}/rematch`)).error).toMatchObject(wait('60 seconds'))
    await beat(birch, await account())

    await server.time.advance(60_000)
    await standUp(ash, birch)
    expect((await seek(ash)).error).toMatchObject(wait('2 minutes'))
    await server.time.advance(120_000)
    await beat(ash, birch)
    await standUp(ash, birch)
    await beat(ash, birch)
  })
})

describe('what is rated', () => {
  test('ten duels a day between two accounts, who are told before each', async () => {
    const [ash, birch] = await two()
    const ids = await streak(10, ash, birch)
    const views = await Promise.all(ids.map(ash.view))
    expect(views.map(({ stakes }) => stakes.left)).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1, 0])
    const { rating } = await profile(ash)

    let id = await rematch(ids.at(-1), birch, ash)
    expect(await ash.view(id)).toMatchObject({ round: 1, stakes: { because: 'daily-limit' } })
    // Having been told, they may turn it down at no cost.
    for (let times = 0; times < 3; times++) {
      await ash.resign(id)
      id = await rematch(id, ash, birch)
    }
    await finish(id, ash, birch)
    expect(await profile(ash)).toMatchObject({ rating, wins: 10 })

    await server.time.advance(24 * 3_600_000)
    await Promise.all([seek(ash), seek(birch)])
    await server.time.advance(20_000)
    expect(await underWay(ash)).toMatchObject([{ ratedLeft: 9 }])
  })

  test('no friendly challenge, nor its rematch, nor a duel with a bot', async () => {
    const [ash, birch] = await two()
    const challenge = await finish(await friendly(ash, birch, { invite: birch.name }), ash, birch)
    const again = await finish(await rematch(challenge, ash, birch), ash, birch)
    const practice = await ash.post('/api/matches', { discipline: 'wizardly', opponent: 'npc' })
    await ash.resign(practice.id)
    for (const id of [challenge, again, practice.id]) {
      expect((await ash.view(id)).stakes).toEqual({ rated: false, because: 'friendly' })
    }
    expect(await profile(ash)).toMatchObject({ rating: 1500, wins: 0, defeats: 0 })
  })

  test('an old offer of a rematch cannot pull its maker into a rated duel', async () => {
    const [ash, birch] = await two()
    const id = await beat(ash, birch)
    await ash.post(`/api/matches/${id}/rematch`)
    await server.time.advance(5 * 60_000 + 1)
    expect((await birch.post(`/api/matches/${id}/rematch`)).error.code).toBe('queue.too_late')
  })
})

describe('a challenge by name', () => {
  const challenge = (host, invite) => host.post('/api/matches', { discipline: 'wizardly', invite })

  test('reaches its addressee, and keeps the seat for them', async () => {
    const [ash, birch] = await two()
    await birch.send('unseek', {})
    const { id } = await challenge(ash, birch.name.toUpperCase())
    await expect.poll(() => birch.heard('challenged')).toMatchObject([{ match: id }])
    expect((await birch.get('/api/lobby')).invitations).toMatchObject([{ id }])
    const stranger = await server.guest()
    for (const act of ['seats', 'decline']) {
      expect((await stranger.post(`/api/matches/${id}/${act}`)).error.code).toBe(
        'match.not_invited',
      )
    }
    expect(await birch.post(`/api/matches/${id}/seats`)).toEqual({ seat: 1 })
  })

  test('shows its host’s rating as it is when the duel begins', async () => {
    const [ash, birch] = await two()
    const { id } = await challenge(ash, birch.name)
    await beat(ash, birch)
    const { view } = await birch.send('sit', { match: id })
    expect(view.seats.map(({ rating }) => rating.points)).toEqual([1662, 1338])
  })

  test('can be declined, and needs someone else who exists', async () => {
    const [ash, birch] = await two()
    const { id } = await challenge(ash, birch.name)
    expect((await birch.post(`/api/matches/${id}/decline`)).result.by).toBe('abort')
    expect((await birch.get('/api/lobby')).invitations).toEqual([])
    expect((await challenge(ash, ash.name)).error.code).toBe('request.invalid')
    expect((await challenge(ash, 'Nobody')).error.code).toBe('player.not_found')
  })
})

describe('races', () => {
  test('two tabs, each with an opponent at hand, get one match', async () => {
    const there = await elsewhere(server)
    // Both suit a newcomer, but not each other.
    const [ash, birch, cedar] = [await account(), ...(await settledAt(1900, 1100))]
    const tabs = [ash, birch, tabOf(ash, there), tabOf(cedar, there)]
    await Promise.all(tabs.map((tab) => tab.send('unseek', {})))
    await Promise.all([seek(tabs[1]), seek(tabs[3])])
    const acks = await race(server, 'Match', [() => seek(tabs[0]), () => seek(tabs[2])])
    expect(acks).toEqual([{ ok: true }, { ok: true }])
    await server.time.advance(500)

    const matches = await Promise.all([ash, birch, cedar].map(underWay))
    expect(matches.map(({ length }) => length).sort()).toEqual([0, 1, 1])
    const told = matches[0].map(({ id }) => ({ match: id }))
    for (const tab of [tabs[0], tabs[2]]) {
      await expect.poll(() => tab.heard('matched')).toMatchObject(told)
    }
    await Promise.all(tabs.map((tab) => tab.send('unseek', {})))
  })

  test('a rematch and the queue give one match between them', async () => {
    const [ash, birch, cedar] = [...(await two()), await account()]
    const id = await beat(ash, birch)
    await ash.post(`/api/matches/${id}/rematch`)
    await seek(cedar)
    const [answer, ack] = await race(server, 'Match', [
      () => birch.post(`/api/matches/${id}/rematch`),
      () => seek(ash),
    ])
    expect([undefined, 'queue.busy']).toContain(answer.error?.code)
    expect(ack).toEqual({ ok: true })
    await server.time.advance(500)

    const matches = await underWay(ash)
    expect(matches).toHaveLength(1)
    await expect.poll(() => ash.heard('matched').at(-1).match).toBe(matches[0].id)
    await cedar.send('unseek', {})
  })

  test('two offers at once make one rematch', async () => {
    const [ash, birch] = await two()
    const id = await finish(await friendly(ash, birch), ash, birch)
    const offers = [ash, birch, ash, birch].map(
      (one) => () => one.post(`/api/matches/${id}/rematch`),
    )
    await race(server, 'Match', offers)
    expect(await underWay(ash)).toHaveLength(1)
  })

  test('two of one player’s duels that end together both count, one after the other', async () => {
    const [ash, birch, cedar] = [...(await two()), await account()]
    const first = await begin(await pair(ash, birch), ash, birch)
    // The queue would never give a second rated duel, so it is made to forget the first.
    await server.db.account.update({ where: { playerId: ash.id }, data: { ladderMatchId: null } })
    const second = await begin(await pair(ash, cedar), ash, cedar)
    await Promise.all([birch.resign(first), cedar.resign(second)])

    const { wins, chart } = await profile(ash)
    expect([wins, chart.map(({ rating }) => rating)]).toEqual([2, [1662, 1751]])
  })

  test('a duel that both resign at once is rated once', async () => {
    const there = await elsewhere(server)
    const [ash, birch] = await two()
    const id = await begin(await pair(ash, birch), ash, birch)
    const tab = tabOf(birch, there)
    await tab.watch(id)
    const acks = await race(server, 'RatingChange', [() => ash.resign(id), () => tab.resign(id)])
    expect(acks.map(({ ok }) => ok).sort()).toEqual([false, true])
    const ratings = [(await profile(ash)).rating, (await profile(birch)).rating]
    expect(ratings.sort()).toEqual([1338, 1662])
  })

  test('a result whose ratings cannot be stored is not stored either', async () => {
    const [ash, birch] = await two()
    const id = await begin(await pair(ash, birch), ash, birch)
    await server.db.$executeRaw`ALTER TABLE "Rating" ADD CONSTRAINT no CHECK (wins = 0) NOT VALID`
    expect((await birch.resign(id)).error.code).toBe('server.unavailable')
    await server.db.$executeRaw`ALTER TABLE "Rating" DROP CONSTRAINT no`
    expect((await ash.view(id)).result).toBeNull()
    expect(await profile(birch)).toMatchObject({ defeats: 0, chart: [] })
    await birch.resign(id)
    expect(await profile(birch)).toMatchObject({ defeats: 1, rating: 1338 })
  })
})

describe('ranks', () => {
  test('the fifth win promotes, and the perk comes to unrated duels only', async () => {
    const [ash, birch] = await two()
    const ids = await streak(5, ash, birch)
    const { seat, stakes } = await ash.view(ids[4])
    expect(stakes.changes[seat]).toMatchObject({ rankBefore: 'basic', rankAfter: 'skilled' })
    expect((await ash.get('/api/me')).player.ornaments).toEqual(['skilled'])
    expect((await profile(ash)).progress.text).toBe('3 more wins to Expert')

    const ranks = async (id) => ranksIn(await ash.view(await id))
    expect(await ranks(friendly(ash, birch))).toEqual(['skilled', 'basic'])
    expect(await ranks(friendly(birch, ash))).toEqual(['basic', 'skilled'])
    expect(await ranks(friendly(ash, birch, { perks: false }))).toEqual(['basic', 'basic'])
    expect(await ranks(friendly(birch, ash, { perks: false }))).toEqual(['basic', 'basic'])
    const set = { duelists: [{ rank: 'basic' }, { rank: 'master' }] }
    expect(await ranks(friendly(ash, birch, set))).toEqual(['basic', 'master'])
    expect(await ranks(rematch(ids[4], ash, birch))).toEqual(['basic', 'basic'])
  })

  test('settings count the whole record, and let perks into rated duels', async () => {
    Object.assign(settings, { WANDPLAY_RANK_RECORD: 'whole', WANDPLAY_RATED_PERKS: 'on' })
    await server.restart()
    const [ash, birch, cedar, damson] = [...(await two()), ...(await two())]
    await streak(5, ash, birch)
    expect(await profile(ash)).toMatchObject({ rank: 'grand-master', reckoning: 'whole' })
    await graduate(cedar, 'expert')
    expect(ranksIn(await cedar.view(await pair(cedar, damson))).sort()).toEqual(['basic', 'expert'])
  })
})
