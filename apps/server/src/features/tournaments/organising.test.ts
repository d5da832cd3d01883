import { BREAK_MS } from '@wandplay/rules/tournament'
import { describe, expect, test } from 'vitest'
import { duelists, stayUp } from '../../../test/duelists.ts'
import { duelOf, entrants, pointsIn, toldOf } from '../../../test/entrants.ts'
import { testServer } from '../../../test/test-server.ts'
import { SWEEP_MS } from '../../core/matches/sweep.ts'
import { PATIENCE_MS } from './duels.ts'
import { HELD_MS } from './progress.ts'
import { FORGOTTEN_MS, SCHEDULE_MS } from './scheduler.ts'

const server = testServer()
const { account, begin, finish, pair, profile, streak } = duelists(server)
const { signedUp, begun } = entrants(server, account)

test('its terms change before the start, and only its description after', async () => {
  const { id, organiser, guests, act, after } = await signedUp(2, { rounds: 1, bestOf: 3 })
  const edit = (changes) => act(organiser, 'edit', changes)
  expect(await edit({ name: 'Winter', format: 'league', double: true })).toMatchObject({
    name: 'Winter',
    clock: 'none',
    bestOf: 1,
    roundCount: null,
    roundMinutes: 7 * 24 * 60,
  })
  expect((await edit({ name: 'Lost', rounds: 3 })).error.message).toMatch(/only a Swiss/)
  expect((await edit({ rated: true })).error.message).toMatch(/entered it as unrated/)
  const startsAt = new Date(server.time.now() + 5000).toISOString()
  expect(await edit({ format: 'swiss', startsAt })).toMatchObject({
    name: 'Winter',
    clock: 'standard',
    double: false,
  })
  expect(await toldOf(guests[0], id)).toBe('rescheduled')

  expect((await after(5000)).status).toBe('running')
  expect((await edit({ bestOf: 5 })).error.message).toMatch(/Only its description/)
  expect((await edit({ description: ' Bring tea.\nAnd cake. ' })).description).toBe(
    'Bring tea.\nAnd cake.',
  )
  await act(organiser, 'cancel')
})

test('a latecomer enters a Swiss for its later rounds, and a pause holds the next one back', async () => {
  const { id, organiser, guests, act, after } = await signedUp(3)
  await act(organiser, 'start')
  const match = duelOf(await after(BREAK_MS))
  const late = await server.guest()
  for (const _ of ['once', 'again']) {
    expect(pointsIn(await act(late, 'join'))).toEqual([0, 0, 1, 0])
    expect((await act(organiser, 'pause')).log).toMatchObject([{ by: { id: organiser.id } }])
  }
  await finish(match, guests[0], guests[1])
  const paused = await after(SCHEDULE_MS, BREAK_MS)
  expect([paused.status, paused.rounds.length, pointsIn(paused)]).toEqual([
    'running',
    1,
    [1, 0, 1, 0],
  ])

  const { rounds } = await act(organiser, 'resume')
  expect(rounds[1].map(({ entrants }) => entrants.toSorted())).toEqual([
    [0, 2],
    [1, 3],
  ])
  expect(await toldOf(late, id)).toBe('resumed')
  expect((await act(await server.guest(), 'join')).error.message).toMatch(/last round has begun/)
  await act(organiser, 'cancel')
})

test('a correction is logged and moves the trophy, and leaves ratings alone', async () => {
  const [ash, birch] = [await account(), await account()]
  const { id, organiser, act, after } = await begun([ash, birch], {
    format: 'knockout',
    rated: true,
  })
  const match = duelOf(await after(BREAK_MS))
  const correct = (result, by = organiser, board = 0) =>
    act(by, 'correct', { round: 0, board, result, reason: 'A slip of the thumb' })
  expect((await correct('second')).error.message).toMatch(/no result yet/)
  await finish(match, ash, birch)
  expect((await after(SCHEDULE_MS)).winner.id).toBe(ash.id)

  expect((await correct('second', birch)).error.code).toBe('tournament.not_organiser')
  expect((await correct('second', organiser, 7)).error.message).toMatch(/no such pairing/)
  expect((await correct('draw')).error.message).toMatch(/cannot be a draw/)
  await correct('second')
  expect(await correct('second')).toMatchObject({
    winner: { id: birch.id },
    log: [
      {
        by: { id: organiser.id },
        what: { was: 'first', result: 'second', reason: 'A slip of the thumb' },
      },
    ],
  })
  const trophies = async ({ name }) => (await ash.get(`/api/players/${name}/trophies`)).total
  expect([await trophies(ash), await trophies(birch)]).toEqual([0, 1])
  expect(await toldOf(ash, id)).toBe('corrected')
  expect(await profile(ash)).toMatchObject({ wins: 1, rating: 1662 })
})

test('lists are paged', async () => {
  const organiser = await account()
  const terms = { name: 'Cup', discipline: 'wizardly', format: 'swiss', listed: false }
  for (let made = 0; made < 31; made++) await organiser.post('/api/tournaments', terms)
  const pages = await Promise.all(
    [1, 2].map((page) => organiser.get(`/api/tournaments?page=${page}`)),
  )
  expect(pages.map(({ yours, more }) => [yours.length, more])).toEqual([
    [30, true],
    [1, false],
  ])
  expect(new Set(pages.flatMap(({ yours }) => yours.map(({ id }) => id))).size).toBe(31)
  await server.db.tournament.deleteMany({ where: { organiserId: organiser.id } })
})

describe('a rated tournament', () => {
  const rated = { rated: true, format: 'knockout' }

  test('takes no guest', async () => {
    const { act } = await signedUp(0, rated)
    expect((await act(await server.guest(), 'join')).error.message).toMatch(
      /for accounts, not guests/,
    )
  })

  test('goes on unrated between two who are at the daily limit', async () => {
    const [ash, birch] = [await account(), await account()]
    await streak(10, ash, birch)
    const { after } = await begun([ash, birch], rated)
    const match = duelOf(await after(BREAK_MS))
    expect((await ash.view(match)).stakes).toEqual({ rated: false, because: 'daily-limit' })
    await finish(match, birch, ash)
    expect((await after(SCHEDULE_MS)).winner.id).toBe(birch.id)
    expect((await profile(birch)).wins).toBe(0)
  })

  test('waits for one whose clock is running in another rated duel', async () => {
    const [ash, birch, cedar] = [await account(), await account(), await account()]
    const { organiser, act, after } = await begun([ash, birch], rated)
    const other = await pair(birch, cedar)
    expect((await after(BREAK_MS)).rounds[0][0]).toMatchObject({ duels: [], engaged: [1] })
    await finish(other, birch, cedar)
    const cup = await after(HELD_MS)
    expect(cup.rounds[0][0].engaged).toBeUndefined()
    const match = duelOf(cup)
    expect((await ash.view(match)).stakes.rated).toBe(true)

    // Its organiser cannot take anyone's rating by removing them.
    for (const each of [ash, birch]) await each.move(match, 1, 'parry')
    expect((await act(organiser, 'remove', { player: birch.id })).winner.id).toBe(ash.id)
    expect(await profile(birch)).toMatchObject({ wins: 1, defeats: 0 })
  })

  test('waits only so long, and then plays that duel unrated', async () => {
    const [ash, birch, cedar] = [await account(), await account(), await account()]
    const { organiser, act, read } = await begun([ash, birch], rated)
    await pair(birch, cedar)
    await stayUp(server, BREAK_MS + PATIENCE_MS)
    expect((await ash.view(duelOf(await read()))).stakes.rated).toBe(false)
    await act(organiser, 'cancel')
  })

  test('does not let its organiser call off a duel of their own', async () => {
    const { organiser, act } = await signedUp(0, { rated: true, format: 'league', double: true })
    const rival = await account()
    for (const each of [organiser, rival]) await act(each, 'join')
    const match = await begin(duelOf(await act(organiser, 'start')), organiser, rival)
    for (const [name, player] of [['cancel'], ['remove', rival.id], ['remove', organiser.id]]) {
      expect((await act(organiser, name, { player })).error.message).toMatch(/your own rated duel/)
    }
    await organiser.resign(match)
    expect((await act(organiser, 'cancel')).status).toBe('cancelled')
    expect(await profile(organiser)).toMatchObject({ defeats: 1 })
  })
})

test('one that nobody resumes is called off', async () => {
  const { organiser, act, read } = await signedUp(2)
  await act(organiser, 'start')
  await act(organiser, 'pause')
  await stayUp(server, FORGOTTEN_MS + SWEEP_MS)
  expect(await read()).toMatchObject({ status: 'cancelled', paused: false })
})
