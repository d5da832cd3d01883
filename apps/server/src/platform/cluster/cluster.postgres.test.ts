import { expect, onTestFinished, test } from 'vitest'
import { callers } from '../../../test/caller.ts'
import { serve } from '../../../test/command.ts'
import { ManualTime } from '../../../test/manual-time.ts'
import { freshDatabase } from '../../../test/storage.ts'
import { startServer } from '../../server.ts'
import { readSettings } from '../runtime/settings.ts'
import { BEAT_MS, SILENCE_MS } from './roster.ts'

const WANDPLAY_METRICS_TOKEN = 'the-operators-metrics-token'

function peopleOf({ url }) {
  const people = callers(() => url)
  onTestFinished(people.closeAll)
  return people
}

async function metricsOf({ url }) {
  const headers = { authorization: `Bearer ${WANDPLAY_METRICS_TOKEN}` }
  return (await fetch(`${url}/metrics`, { headers })).text()
}

/** Real processes on one database that have all met, with people who can call on any of them. */
async function nodes(count) {
  const DATABASE_URL = await freshDatabase(process.env.WANDPLAY_TEST_POSTGRES)
  const start = async () => {
    const node = await serve({ DATABASE_URL, WANDPLAY_METRICS_TOKEN })
    return { ...node, ...peopleOf(node), DATABASE_URL }
  }
  const started = await Promise.all(Array.from({ length: count }, start))
  for (const node of started) {
    await expect.poll(() => metricsOf(node)).toContain(`\nwandplay_nodes ${count}\n`)
  }
  return started
}

test('duelists and a spectator on three nodes see one duel', async () => {
  const [first, second, third] = await nodes(3)
  const [ash, birch, spectator] = [await first.guest(), await second.guest(), third.caller()]
  const { id } = await ash.post('/api/matches', { discipline: 'wizardly' })
  for (const viewer of [ash, birch, spectator]) await viewer.watch(id)
  await birch.post(`/api/matches/${id}/seats`)
  await expect.poll(() => ash.heard('watchers').at(-1)?.watchers).toBe(1)

  for (let round = 1; round <= 10; round++) {
    const acks = await Promise.all([ash.move(id, round, 'flick'), birch.move(id, round, 'parry')])
    expect(acks).toEqual([{ ok: true }, { ok: true }])
    expect((await spectator.view(id)).round).toBe(round + 1)
  }
  for (const viewer of [ash, birch, spectator]) {
    const rounds = () => viewer.heard('reveal').map(({ round }) => round)
    await expect.poll(rounds).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
    expect(viewer.heard('locked')).toHaveLength(10)
  }

  await ash.send('emote', { match: id, emote: 'slap' })
  await Promise.all([ash, birch].map((player) => player.post(`/api/matches/${id}/rematch`)))
  await expect.poll(() => spectator.heard('emote')).toHaveLength(1)
  await expect.poll(() => spectator.heard('view').at(-1).rematch.match).toBeTypeOf('string')
  expect((await birch.get('/api/lobby')).yours).toHaveLength(1)
})

test('the queue pairs across nodes, a result is rated once, and a sign-out reaches all', async () => {
  const [first, second] = await nodes(2)
  const account = async (node, name) =>
    node.caller(await node.caller().post('/api/accounts', { name, password: 'long enough' }))
  const [ash, birch] = [await account(first, 'Ash'), await account(second, 'Birch')]
  const tab = second.caller({ token: ash.token })
  await Promise.all([ash, tab, birch].map((each) => each.send('seek', { discipline: 'wizardly' })))
  for (const each of [ash, tab, birch])
    await expect.poll(() => each.heard('matched')).toHaveLength(1)
  const { match } = ash.heard('matched')[0]
  expect([tab, birch].map((each) => each.heard('matched')[0].match)).toEqual([match, match])

  await Promise.all([ash.move(match, 1, 'flick'), birch.move(match, 1, 'parry')])
  await Promise.all([ash.resign(match), tab.resign(match)])
  expect(await birch.get('/api/players/Birch')).toMatchObject({ wins: 1, rating: 1662 })

  await ash.http('DELETE', '/api/sessions')
  await expect.poll(() => tab.socket.connected).toBe(false)
})

test('when a node dies, its clocks start afresh on another', async () => {
  const [doomed] = await nodes(1)
  // The survivor's clock is the test's. It starts behind the other's, and does its first chores.
  const time = new ManualTime(Date.now() - 10_000)
  const settings = { DATABASE_URL: doomed.DATABASE_URL, PORT: '0', WANDPLAY_LOG: 'silent' }
  const survivor = await startServer(readSettings(settings), time)
  onTestFinished(survivor.close)
  await time.advance(10_000)
  const lastSeenIn = (ms) =>
    survivor.db.node.updateMany({ data: { seenAt: new Date(Date.now() + ms) } })
  await lastSeenIn(600_000)

  const { id, ash } = await doomed.duel({ clock: 'standard' })
  await ash.move(id, 1, 'flick')
  const watched = await doomed.duel({ clock: 'standard' })
  await doomed.kill()
  await lastSeenIn(600_000)
  const spectator = peopleOf(survivor).caller()
  const { deadline } = await spectator.watch(watched.id)

  // It seems alive until just before the deadline, which the survivor must not call before it knows.
  await time.advance(deadline - 1 - time.now())
  expect(survivor.cluster.size).toBe(2)
  await time.advance(1)
  await lastSeenIn(-2 * SILENCE_MS)
  const shortly = (look) => () => time.advance(BEAT_MS).then(look)
  await expect
    .poll(shortly(() => spectator.heard('view').at(-1)?.deadline))
    .toBeGreaterThan(deadline)
  expect(spectator.heard('reveal')).toEqual([])
  // Nobody has asked the survivor for the first duel: the lobby reads it from the database.
  const round = async () => (await spectator.get('/api/lobby')).duels.find((d) => d.id === id).round
  await expect.poll(shortly(round)).toBe(2)
  expect((await spectator.view(id)).rounds[0].moves).toEqual(['flick', null])
})

test('players notice a node that has vanished without closing their connections', async () => {
  const [frozen, survivor] = await nodes(2)
  const { id, ash } = await frozen.duel({ clock: 'none' })
  await frozen.caller().watch(id)
  await expect.poll(async () => (await survivor.caller().view(id)).watchers).toBe(1)
  await ash.watch(id)
  const { _pingInterval, _pingTimeout } = ash.socket.io.engine
  expect(_pingInterval + _pingTimeout).toBeLessThan(10_000)

  frozen.child.kill('SIGSTOP')
  expect(await new Promise((resolve) => ash.socket.once('disconnect', resolve))).toBe(
    'ping timeout',
  )
  expect(await survivor.caller({ token: ash.token }).move(id, 1, 'flick')).toEqual({ ok: true })
})
