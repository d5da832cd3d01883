import { expect, test } from 'vitest'
import { duelists, PASSWORD } from '../../../test/duelists.ts'
import { testServer } from '../../../test/test-server.ts'

const server = testServer()
const { account, seek, pair, beat, finish, rematch, profile, friendly } = duelists(server)

const signUpBot = (caller, name) =>
  caller.post('/api/accounts', { name, password: PASSWORD, bot: true })
const bot = async (name) => server.caller(await signUpBot(server.caller(), name))
const ladder = async (query) => {
  const { players, total } = await server.caller().get(`/api/ladder?${query}`)
  return { total, rows: players.map(({ name, position, bot }) => [position, name, bot]) }
}

test('bots have a queue and a ladder of their own', async () => {
  const [ash, birch] = [await account('Ash'), await account('Birch')]
  const [golem, gargoyle, imp] = [await bot('Golem'), await bot('Gargoyle'), await bot('Imp')]
  await seek(ash)
  await seek(golem)
  await server.time.advance(60_000)
  expect(await server.db.seek.count()).toBe(2)
  expect(await server.db.match.count()).toBe(0)
  await beat(ash, birch)
  await beat(golem, gargoyle)
  await beat(imp, golem)

  const people = {
    total: 2,
    rows: [
      [1, 'Ash', false],
      [2, 'Birch', false],
    ],
  }
  expect(await ladder('')).toEqual(people)
  expect(await ladder('bots=false&around=Imp')).toEqual(people)
  const bots = {
    total: 3,
    rows: [
      [1, 'Imp', true],
      [2, 'Golem', true],
      [3, 'Gargoyle', true],
    ],
  }
  expect(await ladder('bots=true')).toEqual(bots)
  expect(await ladder('bots=true&around=Golem')).toEqual(bots)
  expect(await ladder('bots=true&search=gol')).toEqual({ total: 1, rows: [[2, 'Golem', true]] })
  expect(await ladder('search=gol')).toEqual({ total: 0, rows: [] })
  expect(await profile(birch)).toMatchObject({ bot: false, position: 2 })
  expect(await profile(gargoyle)).toMatchObject({
    bot: true,
    position: 3,
    rivals: [{ player: { bot: true } }],
  })
  expect((await ash.get('/api/ladder?bots=maybe')).error.message).toMatch(/true or false/)

  await imp.http('DELETE', '/api/me', { password: PASSWORD })
  expect((await ladder('bots=true')).rows).toEqual([
    [1, 'Golem', true],
    [2, 'Gargoyle', true],
  ])
  expect(await ladder('')).toEqual(people)
})

test('an account becomes a bot only while it has no rated duel, and its duels show it', async () => {
  const [ash, birch, cedar] = [await account(), await account(), await account()]
  const id = await friendly(cedar, ash)
  expect(await cedar.post('/api/me/bot')).toMatchObject({ id: cedar.id, bot: true })
  expect((await ash.view(id)).seats.map(({ player }) => player.bot)).toEqual([true, false])
  await beat(ash, birch)
  expect((await birch.post('/api/me/bot')).error.message).toMatch(/has had a rated duel/)
  expect((await (await server.guest()).post('/api/me/bot')).error.code).toBe('account.required')
})

test('an aborted duel is no way to a rated one between a bot and a person', async () => {
  const [ash, birch] = [await account(), await account()]
  const id = await pair(ash, birch)
  expect((await ash.post('/api/me/bot')).error.code).toBe('account.cannot_be_bot')
  await ash.resign(id)
  expect((await ash.post('/api/me/bot')).bot).toBe(true)
  expect((await birch.post(`/api/matches/${id}/rematch`)).error.code).toBe('queue.apart')
})

test('a tournament has bots only if it admits them', async () => {
  const [ash, guest, sprite] = [await account(), await server.guest(), await bot('Sprite')]
  const cup = { name: 'Cup', discipline: 'wizardly', format: 'swiss' }
  const closed = await ash.post('/api/tournaments', cup)
  const open = await ash.post('/api/tournaments', { ...cup, admitsBots: true })
  const join = (who, { id }) => who.post(`/api/tournaments/${id}/join`)
  expect((await join(sprite, closed)).error.message).toBe('This tournament does not admit bots.')
  expect((await join(sprite, open)).entrants).toMatchObject([{ player: { bot: true } }])

  await Promise.all([join(ash, closed), join(guest, closed)])
  expect((await ash.post('/api/me/bot')).error.message).toMatch(/“Cup”, which does not admit/)
  expect((await signUpBot(guest, 'Sneak')).error.code).toBe('account.cannot_be_bot')
})

test('the bots that are connected are listed', async () => {
  const [ash, wisp] = [await account(), await bot('Wisp'), await bot('Sleeper')]
  const online = async () => (await ash.get('/api/bots')).bots.map(({ name }) => name)
  await Promise.all([ash, wisp].map((each) => each.send('unseek', {})))
  await expect.poll(online).toEqual(['Wisp'])
  wisp.close()
  await expect.poll(online).toEqual([])
})

test('bots’ rated duels, and their rematches, come after people’s in the lobby', async () => {
  const [one, other] = [await bot('Clay'), await bot('Brass')]
  const friends = await server.duel()
  async function isBehind(id) {
    const order = (await one.get('/api/lobby')).duels.map((duel) => duel.id)
    return order.includes(friends.id) && order.indexOf(friends.id) < order.indexOf(id)
  }
  const id = await pair(one, other)
  expect(await isBehind(id)).toBe(true)
  await finish(id, one, other)
  expect(await isBehind(await rematch(id, one, other))).toBe(true)
})
