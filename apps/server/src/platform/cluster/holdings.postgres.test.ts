import { Wandplay } from '@wandplay/client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { duelists } from '../../../test/duelists.ts'
import { hearsay, say } from '../../../test/talk.ts'
import { twoNodes } from '../../../test/two-nodes.ts'
import { RENEW_MS } from './holdings.ts'

/** The kinds of news that a node has handled, less who is online. */
async function newsAt({ metrics }) {
  const { values } = await metrics.news.get()
  const ofTheSite = /^(arrived|online|hello|welcome)/
  return values.map(({ labels }) => labels.kind).filter((kind) => !ofTheSite.test(kind))
}

const holdersOf = ({ db }, subject) => db.holding.count({ where: { subject } })

test('a node hears nothing of a duel that it does not hold, and still lists its spectators', async () => {
  const { servers, here, there, time } = await twoNodes()
  // As it starts, a node takes up every running clock.
  await time.advance(RENEW_MS)
  const [ash, birch, fan] = [await here.guest(), await here.guest(), here.caller()]
  const { id } = await ash.send('create', { discipline: 'wizardly' })
  await birch.send('sit', { match: id })
  await fan.watch(id)
  await Promise.all([ash.move(id, 1, 'flick'), birch.move(id, 1, 'parry')])
  await ash.send('emote', { match: id, emote: 'slap' })
  await say(ash, `duel:${id}`, 'Ha')
  await time.advance(RENEW_MS)
  expect((await there.caller().get('/api/lobby')).duels).toMatchObject([{ id, watchers: 1 }])
  await ash.resign(id)

  // This is told to every node, and after all the rest.
  await servers[0].matches.playerChanged(ash.id)
  await expect.poll(() => newsAt(servers[1])).toEqual(['player'])
})

test('a node that takes a duel up knows at once who is looking elsewhere', async () => {
  const { here, there } = await twoNodes()
  const [ash, birch] = [await here.guest(), await there.guest()]
  const { id } = await ash.send('create', { discipline: 'wizardly' })
  await birch.post(`/api/matches/${id}/seats`)
  await birch.resign(id)
  await expect.poll(() => ash.heard('reveal')).toHaveLength(1)
  expect((await ash.get('/api/notices')).notices).toEqual([])
})

test('the node that paired a duel leaves it to the one where it is played', async () => {
  const { servers, here, there, time } = await twoNodes()
  const { account, pair } = duelists({ ...here, time })
  const [ash, birch] = [await account(), await account()]
  const id = await pair(ash, birch)
  const tab = there.caller({ token: ash.token })
  await tab.watch(id)
  await expect.poll(() => servers.map(({ matches }) => matches.size)).toEqual([0, 1])
  await expect.poll(() => holdersOf(servers[0], id)).toBe(1)

  await tab.move(id, 1, 'flick')
  expect(await newsAt(servers[0])).not.toContain('advanced')
})

test('a clock is kept when its players leave both nodes in the same instant', async () => {
  const { servers, here, there } = await twoNodes()
  const { id, ash, birch } = await here.duel()
  await Promise.all([ash.watch(id), there.caller({ token: birch.token }).watch(id)])
  const looking = ({ audience }) => [ash, birch].every((each) => audience.isLooking(id, each.id))
  await expect.poll(() => servers.every(looking) && !servers.some(isBusy)).toBe(true)
  function isBusy({ matches }) {
    return matches.places.get(id).live.busy
  }

  for (const { io, matches } of servers) {
    io.local.disconnectSockets()
    matches.tidy()
  }
  expect(servers.map(({ matches }) => matches.size)).toEqual([0, 0])
  await expect.poll(() => servers.some(({ matches }) => matches.size > 0)).toBe(true)
})

test('holders find each other again after the database has forgotten them, and rows lapse', async () => {
  const { servers, here, there, time } = await twoNodes()
  const { id, ash, play } = await here.duel({ clock: 'none' })
  await ash.watch(id)
  await servers[0].db.holding.deleteMany()
  const fan = there.caller()
  await fan.watch(id)
  await time.advance(RENEW_MS)
  await play(1, 'flick', 'parry')
  await expect.poll(() => fan.heard('reveal')).toHaveLength(1)

  for (const each of [ash, fan]) await each.send('unwatch', { match: id })
  await time.advance(20_000)
  await expect.poll(() => holdersOf(servers[0], id)).toBe(0)
})

test('a row that could not be struck out is struck out later', async () => {
  const { servers, time } = await twoNodes()
  const [{ holdings, db, log }] = servers
  await holdings.take('forgotten')
  const warned = vi.spyOn(log, 'warn')
  await db.$executeRaw`ALTER TABLE "Holding" RENAME TO "Away"`
  holdings.drop('forgotten')
  await expect.poll(() => warned.mock.calls).not.toEqual([])
  await db.$executeRaw`ALTER TABLE "Away" RENAME TO "Holding"`
  await time.advance(RENEW_MS)
  await expect.poll(() => holdersOf(servers[0], 'forgotten')).toBe(0)
})

test('one who follows only a duel’s room hears it from another node', async () => {
  const { here, there } = await twoNodes()
  const { id, ash, birch } = await here.challenge()
  const afar = there.caller({ token: birch.token })
  await afar.send('subscribe', { topics: [`chat:duel:${id}`] })
  await say(ash, `duel:${id}`, 'Ready?')
  await expect.poll(() => hearsay(afar)).toEqual([['Ready?']])
})

test('the client connects again under its match’s name once, when another node has the match too', async () => {
  const { servers, here, there } = await twoNodes()
  const [{ token }, birch] = [await here.guest(), await there.guest()]
  const named = []
  servers[0].io.on('connection', ({ handshake }) => named.push(handshake.query.match))
  const client = new Wandplay({ url: servers[0].url, token })
  onTestFinished(() => client.close())
  const match = await client.create({ discipline: 'wizardly' })
  client.route(match.id)
  await client.send('time', {})
  expect(named).toEqual([undefined])

  await birch.send('sit', { match: match.id })
  await match.until(({ deadline }) => deadline !== null)
  await Promise.all([match.move('parry'), birch.move(match.id, 1, 'flick')])
  await match.until(({ round }) => round === 2)
  expect(named).toEqual([undefined, match.id])
})

test('the client waits for an answer that it would not ask for twice before it connects again', async () => {
  const { servers, here, there } = await twoNodes()
  const [{ token }, host] = [await here.guest(), await there.guest()]
  const { id } = await host.send('create', { discipline: 'wizardly' })
  const named = []
  servers[0].io.on('connection', ({ handshake }) => named.push(handshake.query.match))
  const client = new Wandplay({ url: servers[0].url, token })
  onTestFinished(() => client.close())
  await client.send('time', {})
  client.route(id)

  expect(await client.send('sit', { match: id })).toMatchObject({ view: { seat: 1 } })
  await expect.poll(() => named).toEqual([undefined, id])
})
