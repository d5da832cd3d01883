import { Tinypool } from 'tinypool'
import { afterEach, expect, test, vi } from 'vitest'
import { duelists } from '../test/duelists.ts'
import { testServer } from '../test/test-server.ts'

// `npm run bench:stalls` measures the waits. These check what keeps them short.

const server = testServer({ WANDPLAY_RATE_LIMITS: 'on' })
const { account } = duelists(server)
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)))
afterEach(() => vi.restoreAllMocks())

function watchThreads() {
  const run = vi.spyOn(Tinypool.prototype, 'run')
  return () => run.mock.calls.map(([{ name }]) => name)
}

const fighters = (roundLimit) => ({
  discipline: 'devices',
  opponent: 'npc',
  rules: { roundLimit },
  duelists: Array(12).fill({ calling: 'fighter', hp: 999, ac: -10 }),
})

test('a long duel goes on through a stop, and its record is written once, in a thread', async () => {
  const host = await server.guest()
  const { id } = await host.post('/api/matches', fighters(45))
  await host.resign(id)
  // Neither a view nor a stop waits for the bots to finish.
  expect((await host.view(id)).status).toBe('playing')
  await server.restart()
  const status = async () => (await server.db.match.findUnique({ where: { id } })).status
  expect(await status()).toBe('playing')
  await server.time.advance(2000)
  await expect.poll(status, { timeout: 100_000, interval: 200 }).toBe('over')

  const tasks = watchThreads()
  const records = await times(10, () => host.get(`/api/matches/${id}/record`))
  expect(tasks()).toEqual(['record'])
  await server.restart()
  const { rounds } = records[0]
  expect(rounds).toHaveLength(45)
  expect((await server.caller().watch(id)).rounds).toEqual(rounds)
  expect((await host.view(id)).rounds).toEqual(rounds)
})

test('a socket that reads is sent an event larger than the limit on what is unread', async () => {
  const { id, ash } = await server.duel()
  await ash.watch(id)
  for (let sent = 0; sent < 3; sent++) server.io.emit('long', { text: 'x'.repeat(5_000_000) })
  await expect.poll(() => ash.heard('long').length).toBe(3)
})

test('the Archmage searches in a thread, and still locks first', async () => {
  const [host, tasks] = [await server.guest(), watchThreads()]
  const duelists = [{ rank: 'master' }, { rank: 'master' }]
  const { id } = await host.post('/api/matches', {
    discipline: 'wizardly',
    opponent: 'archmage',
    duelists,
  })
  expect([tasks(), (await host.view(id)).locked]).toEqual([['ponder'], [false, true]])
})

test('so does the hard opponent of another discipline', async () => {
  const [host, tasks] = [await server.guest(), watchThreads()]
  const { id } = await host.post('/api/matches', { discipline: 'sculpt', opponent: 'master' })
  expect([tasks(), (await host.view(id)).locked]).toEqual([['ponder'], [false, true]])
})

test('a burst of sign-ups all succeed, none queued deep at the database, and a thread pairs them', async () => {
  const organiser = await account()
  const terms = { name: 'Open', discipline: 'wizardly', format: 'swiss' }
  const path = `/api/tournaments/${(await organiser.post('/api/tournaments', terms)).id}`
  let deepest = 0
  server.pool.on('acquire', () => {
    deepest = Math.max(deepest, server.pool.waitingCount)
  })
  const entrants = await times(40, () => server.guest())
  await Promise.all(entrants.map((each) => each.post(`${path}/join`)))
  expect(deepest).toBeLessThan(8)
  const tasks = watchThreads()
  expect((await organiser.post(`${path}/start`)).rounds[0]).toHaveLength(20)
  expect(tasks()).toEqual(['pair'])
})

test('home pages share readings of the lobby, and see a duel that has just begun', async () => {
  const { id } = await server.duel()
  let queries = 0
  server.pool.on('acquire', () => queries++)
  const lobbies = await times(100, () => server.caller().get('/api/lobby'))
  for (const { duels } of lobbies) expect(duels.map((duel) => duel.id)).toContain(id)
  expect(queries).toBeLessThan(100)
})

test('a move does not overtake a watch that is waiting at the gate', async () => {
  const guest = await server.guest()
  const { id } = await guest.post('/api/matches', { discipline: 'wizardly', opponent: 'npc' })
  await guest.send('subscribe', { topics: [] })
  const places = await Promise.all([1, 2, 3].map((n) => server.gate.enter([`crowd ${n}`, ''])))
  const sent = Promise.all([guest.watch(id), guest.move(id, 1, 'flick')])
  // An unknown event is refused at once, so its answer shows that both have arrived.
  await guest.send('knock', {})
  for (const leave of places) leave()
  expect((await sent)[0].round).toBe(1)
  expect(guest.heard('reveal')).toHaveLength(1)
})
