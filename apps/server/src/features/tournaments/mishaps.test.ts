import { join } from 'node:path'
import { BREAK_MS } from '@wandplay/rules/tournament'
import { describe, expect, onTestFinished, test } from 'vitest'
import { wandplay } from '../../../test/command.ts'
import { elsewhere, PASSWORD, stayUp } from '../../../test/duelists.ts'
import { duelOf, entrants, THREE_MISSES, toldOf } from '../../../test/entrants.ts'
import { scratchFolder } from '../../../test/storage.ts'
import { testServer } from '../../../test/test-server.ts'
import { TIDY_MS } from '../../core/matches/live-matches.ts'
import { SLOW_CLOCKS_MS } from '../../core/matches/slow-clocks.ts'
import { SWEEP_MS } from '../../core/matches/sweep.ts'
import { IDLE_GUEST_MS } from '../../core/players/players.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { appoint } from '../admin/acts.ts'
import { LONG_OUTAGE_MS } from './outages.ts'
import { LOOSE_END_MS } from './progress.ts'
import { SCHEDULE_MS } from './scheduler.ts'

const server = testServer()
const { account, signedUp } = entrants(server)

/** A tournament whose first duels have just begun. */
async function underWay(count, terms, ...accounts) {
  const cup = await signedUp(count, terms)
  for (const each of accounts) await cup.act(each, 'join')
  await cup.act(cup.organiser, 'start')
  const { rounds } = await cup.after(BREAK_MS)
  return { ...cup, match: rounds[0].flatMap(({ duels }) => duels)[0].match }
}

const dueAt = async (id) => (await server.db.tournament.findUnique({ where: { id } })).dueAt

describe('a duel that no longer counts', () => {
  test.each([2, 4])('is resigned later if it could not be at once, among %i', async (count) => {
    const { id, organiser, guests, act, after, match } = await underWay(count, { clock: 'days1' })
    const failed = await server.whileWritesFail(() => act(guests[0], 'withdraw'))
    expect(failed.error.code).toBe('server.unavailable')
    await server.restart()
    await after(LOOSE_END_MS)
    expect((await organiser.view(match)).result).toEqual({ winner: 1, by: 'resignation' })
    await after(SCHEDULE_MS, LOOSE_END_MS)
    expect(await dueAt(id)).toBeNull()
  })

  test('does not put out the winner of the walkover, who never came to it', async () => {
    const { organiser, guests, act, after, match } = await underWay(4, { clock: 'quick' })
    // The withdrawal is stored, and its resignation is not.
    await server.matches.use(match, async (live) => {
      await server.whileWritesFail(() => act(guests[0], 'withdraw'))
      for (let missed = 0; missed < 3; missed++) {
        await live.submit(() => ({ input: { type: 'timeout' } }))
      }
    })
    const cup = await after(SCHEDULE_MS)
    expect(cup.entrants.map(({ left }) => left)).toEqual(['withdrew', null, null, null])
    await act(organiser, 'cancel')
  })

  test('is called off with its tournament', async () => {
    const { id, organiser, guests, act, after, match } = await underWay(2, { bestOf: 3 })
    await act(organiser, 'cancel')
    expect(await guests[1].view(match)).toMatchObject({
      deadline: null,
      calledOff: { cause: 'cancelled' },
    })
    expect(await after(LOOSE_END_MS, BREAK_MS)).toMatchObject({
      status: 'cancelled',
      winner: null,
      rounds: [[{ verdict: null, duels: [{ outcome: { winner: null } }] }]],
    })
    expect(await dueAt(id)).toBeNull()
  })
})

test('a duel that is set aside keeps nobody from leaving, or from deleting their account', async () => {
  const leaver = await account()
  const { guests, read, match } = await underWay(1, {}, leaver)
  await guests[0].move(match, 1, 'flick')
  server.matches.setAside(match, new Error('a fault in the rules'))
  expect((await leaver.http('DELETE', '/api/me', { password: PASSWORD })).status).toBe(200)
  expect(await read()).toMatchObject({ status: 'over', winner: { id: guests[0].id } })
})

test('one whose time passed while the server was off waits for its organiser, unless it is slow', async () => {
  const at = (ms) => new Date(server.time.now() + ms).toISOString()
  const cups = [
    await signedUp(2, { startsAt: at(0) }),
    await signedUp(2, { startsAt: at(60_000) }),
    await signedUp(2, { startsAt: at(0), clock: 'days1' }),
  ]
  await server.restart(() => server.time.advance(LONG_OUTAGE_MS))
  await server.time.advance(SCHEDULE_MS)
  const statuses = await Promise.all(cups.map(async ({ read }) => (await read()).status))
  expect(statuses).toEqual(['open', 'running', 'running'])
  expect((await cups[0].act(cups[0].organiser, 'start')).status).toBe('running')
  for (const { act, organiser } of cups) await act(organiser, 'cancel')
})

describe('after a long outage', () => {
  const outage = () => server.restart(() => server.time.advance(30 * 60 * 60_000))

  test('one that was in a break pauses, and puts nobody out', async () => {
    const { id, organiser, guests, act, after } = await signedUp(3)
    await act(organiser, 'start')
    await outage()
    expect(await after(SCHEDULE_MS, ...THREE_MISSES)).toMatchObject({
      status: 'running',
      paused: true,
      rounds: [[{ duels: [] }, {}]],
      log: [{ by: null, what: { kind: 'outage' } }],
    })
    expect([await toldOf(organiser, id), await toldOf(guests[0], id)]).toEqual(['paused', 'paused'])
    const { rounds, time } = await act(organiser, 'resume')
    expect(rounds[0][0].nextAt).toBe(time + BREAK_MS)
    expect(duelOf(await after(BREAK_MS))).toBeDefined()
    await act(organiser, 'cancel')
  })

  test('a duel that lapses is unrated, and is played again', async () => {
    const [ash, birch] = [await account(), await account()]
    const { organiser, act, after, match } = await underWay(0, { rated: true }, ash, birch)
    for (const each of [ash, birch]) await each.move(match, 1, 'parry')
    await outage()
    await ash.view(match)
    const cup = await after(SCHEDULE_MS, ...THREE_MISSES)
    expect(await ash.view(match)).toMatchObject({
      result: { by: 'forfeit' },
      stakes: { rated: false },
    })
    expect(cup).toMatchObject({ paused: true, rounds: [[{ verdict: null }]] })
    await act(organiser, 'resume')
    expect((await after(BREAK_MS)).rounds[0][0].duels).toHaveLength(2)
    await act(organiser, 'cancel')
  })
})

test('one that has begun runs on, and stays listed, when its organiser deletes their account', async () => {
  const { id, organiser, act } = await signedUp(2)
  await act(organiser, 'start')
  await act(organiser, 'pause')
  await organiser.http('DELETE', '/api/me', { password: PASSWORD })
  const { current } = await server.caller().get('/api/tournaments')
  const listed = current.find((each) => each.id === id)
  expect(listed.paused).toBe(false)
  expect(listed.organiser.name).not.toBe(organiser.name)
})

test('a ban puts an entrant last, and calls off only what its organiser has not begun', async () => {
  const admin = await account()
  await appoint(server.db, admin.name, true)
  const { id, organiser, guests, act } = await signedUp(2)
  const terms = { name: 'Next', discipline: 'wizardly', format: 'swiss' }
  const next = await organiser.post('/api/tournaments', terms)
  await act(organiser, 'join')
  await act(organiser, 'start')
  await admin.post(`/api/admin/players/${organiser.name}/name`, { name: 'Plain' })
  const isListed = async () =>
    (await admin.get('/api/tournaments')).current.some((each) => each.id === id)
  expect(await isListed()).toBe(true)
  await admin.post('/api/admin/players/Plain/ban', { banned: true })
  expect(await isListed()).toBe(false)
  expect((await admin.get(`/api/tournaments/${next.id}`)).status).toBe('cancelled')
  const cup = await guests[0].get(`/api/tournaments/${id}`)
  expect(cup).toMatchObject({ status: 'running', organiser: { name: 'Plain' } })
  expect(cup.standings.at(-1)).toMatchObject({ seed: 2, points: 1 })
  expect((await act(admin, 'cancel')).status).toBe('cancelled')
})

describe('on a slow clock', () => {
  test('a guest who waits a month for it is not swept', async () => {
    const { organiser, guests, act } = await signedUp(2, { clock: 'days7' })
    await stayUp(server, IDLE_GUEST_MS + SWEEP_MS)
    expect((await guests[0].get('/api/me')).player.id).toBe(guests[0].id)
    expect((await act(organiser, 'cancel')).entrantCount).toBe(2)
  })

  test('it goes on from a backup, with the time that its duels had', async () => {
    const { guests, after, match } = await underWay(2, { clock: 'days2' })
    await guests[0].move(match, 1, 'flick')
    await stayUp(server, 1.5 * DAY_MS)
    const { folder, remove } = scratchFolder()
    onTestFinished(remove)
    const run = async (...args) =>
      expect(await wandplay(args, server.env).ended).toMatchObject({ status: 0, stderr: '' })
    await run('backup', join(folder, 'backup'))
    await guests[0].resign(match)
    expect((await after(SCHEDULE_MS)).status).toBe('over')

    await server.restart(async () => {
      await run('restore', join(folder, 'backup'), '--overwrite')
      await server.time.advance(10 * DAY_MS)
    })
    expect((await after(SLOW_CLOCKS_MS)).status).toBe('running')
    const { duels, time } = await guests[1].get('/api/turns')
    expect(duels).toMatchObject([{ id: match, waitsOn: 'you', deadline: time + DAY_MS / 2 }])
    await guests[1].resign(match)
    expect((await after(SCHEDULE_MS)).winner.id).toBe(guests[0].id)
  })

  test('a no-show forfeits a duel that no node has in memory, and the next round begins', async () => {
    const there = await elsewhere(server)
    const { guests, after, match } = await underWay(3, { clock: 'days1', format: 'knockout' })
    const present = there({ token: guests[2].token })
    for (const round of [1, 2, 3]) {
      expect(await present.move(match, round, 'parry')).toEqual({ ok: true })
      await stayUp(server, DAY_MS - TIDY_MS)
      await server.time.advance(TIDY_MS)
      // Time is called once both nodes are known to have been up, which the first vigil may not know.
      await server.time.advance(SLOW_CLOCKS_MS)
      await server.time.advance(SLOW_CLOCKS_MS)
    }
    const cup = await after(SCHEDULE_MS, BREAK_MS)
    expect(cup.entrants.map(({ left }) => left)).toEqual([null, 'absent', null])
    const final = duelOf(cup)
    expect((await present.get('/api/turns')).duels).toMatchObject([{ id: final, waitsOn: 'you' }])
    await expect.poll(() => present.heard('called')).toMatchObject([{ match: final }])
  })
})

test('a win stands when its winner leaves just after many duels have ended', async () => {
  const { organiser, guests, act, after } = await signedUp(10, { rounds: 1 })
  await act(organiser, 'start')
  const [round] = (await after(BREAK_MS)).rounds
  for (const { duels, entrants: seeds } of round) {
    await Promise.all(seeds.map((seed) => guests[seed].move(duels[0].match, 1, 'dodge')))
    await guests[seeds[1]].resign(duels[0].match)
  }
  const winners = round.map(({ entrants: [seed] }) => seed)
  const playerId = { in: winners.map((seed) => guests[seed].id) }
  await server.db.entrant.updateMany({ where: { playerId }, data: { left: 'withdrew' } })
  const verdicts = (await after(SCHEDULE_MS)).rounds[0].map(({ verdict }) => verdict)
  expect(verdicts).toEqual(winners.map((winner) => ({ winner, by: 'duels' })))
})
