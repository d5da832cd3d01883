import { DISCIPLINES } from '@wandplay/rules'
import { BREAK_MS } from '@wandplay/rules/tournament'
import { describe, expect, test } from 'vitest'
import { testServer } from '../../test/test-server.ts'
import { DIRECT_MS } from './director.ts'

const server = testServer()
const password = 'a long password'
let accounts = 0
const account = async () =>
  server.caller(
    await server.caller().post('/api/accounts', { name: `Member ${++accounts}`, password }),
  )

/** A tournament with guests signed up, who are seeded in that order. */
async function signedUp(count, terms = {}) {
  const organiser = await account()
  const request = { name: 'Cup', discipline: 'wizardly', format: 'swiss', ...terms }
  const { id, error } = await organiser.post('/api/tournaments', request)
  expect(error).toBeUndefined()
  const act = (who, name, body) => who.post(`/api/tournaments/${id}/${name}`, body)
  const guests = []
  while (guests.length < count) {
    guests.push(await server.guest())
    await act(guests.at(-1), 'join')
  }
  const read = () => organiser.get(`/api/tournaments/${id}`)
  const after = async (...waits) => {
    for (const ms of waits) await server.time.advance(ms)
    return read()
  }
  return { id, organiser, guests, act, read, after }
}

const duelOf = ({ rounds }, board = 0) => rounds.at(-1)[board].duels.at(-1).match
/** In steps, since a timer that is very late is taken for a machine that slept. */
const THREE_MISSES = [30_000, 30_000, 30_000, DIRECT_MS]

describe('a tournament that cannot run says why', () => {
  test.each([
    [{ rounds: 0 }, /rounds: expected a whole number from 1 to 15, not 0/],
    [{ format: 'knockout', rounds: 3 }, /only a Swiss takes a number/],
    [{ format: 'league' }, /use one of knockout, swiss/],
    [{ bestOf: 10 }, /bestOf: expected a whole number from 1 to 9/],
    [{ clock: 'none' }, /a tournament needs one/],
    [{ startsAt: '2020-01-01T00:00:00Z' }, /that time has passed/],
    [{ startsAt: 'tomorrow' }, /expected a time with its zone/],
    [{ rules: { caldwell: true } }, /unknown field "caldwell"/],
    [{ discipline: 'sculpt', duelists: [{}, {}, {}] }, /two seats/],
  ])('%j', async (terms, cause) => {
    const request = { name: 'Cup', discipline: 'wizardly', format: 'swiss', ...terms }
    const { error } = await (await account()).post('/api/tournaments', request)
    expect(error.message).toMatch(cause)
  })

  test('with one entrant, or too many rounds, until that is put right', async () => {
    const { organiser, act, read } = await signedUp(1, { rounds: 3 })
    expect((await act(organiser, 'start')).error.message).toMatch(/at least two entrants/)
    await act(organiser, 'join')
    expect((await read()).obstacle).toMatch(/2 entrants can play at most 1 Swiss round/)
    expect((await act(organiser, 'start')).error.code).toBe('tournament.cannot_run')
    expect(await act(organiser, 'start', { rounds: 1 })).toMatchObject({ status: 'running' })
  })
})

test('only an account opens one, and only its organiser starts it, removes or cancels', async () => {
  const { organiser, guests, act } = await signedUp(3)
  const request = { name: 'Cup', discipline: 'wizardly', format: 'swiss' }
  expect((await guests[0].post('/api/tournaments', request)).error.code).toBe('account.required')
  const player = guests[1].id
  for (const [name, body] of [['start'], ['cancel'], ['remove', { player }]]) {
    expect((await act(guests[0], name, body)).error.code).toBe('tournament.not_organiser')
  }
  expect((await act(organiser, 'remove', { player })).entrantCount).toBe(2)
  expect((await act(guests[1], 'join')).error.message).toMatch(/removed you/)
  expect((await act(organiser, 'start')).entrants).toHaveLength(2)
  expect((await act(await server.guest(), 'join')).error.message).toMatch(/has begun/)
  expect((await act(organiser, 'cancel')).status).toBe('cancelled')
})

test('one starts by itself at its time, and calls its entrants; a lone entrant’s waits', async () => {
  const startsAt = new Date(server.time.now() + 60_000).toISOString()
  const [cup, lonely] = [await signedUp(2, { startsAt }), await signedUp(1, { startsAt })]
  const spectator = server.caller()
  for (const each of [spectator, ...cup.guests]) await each.send('attend', { tournament: cup.id })
  expect((await cup.after(59_000)).status).toBe('open')
  const match = duelOf(await cup.after(DIRECT_MS, BREAK_MS))
  for (const guest of cup.guests) {
    await expect.poll(() => guest.heard('called')).toMatchObject([{ tournament: cup.id, match }])
  }
  expect(spectator.heard('called')).toEqual([])
  await expect.poll(() => spectator.heard('tournament').length).toBeGreaterThan(0)
  expect((await spectator.view(match)).tournament).toEqual({ id: cup.id, name: 'Cup' })
  expect(await lonely.read()).toMatchObject({ status: 'open', obstacle: expect.any(String) })
})

test('a no-show loses the series and is paired no more, until they come back', async () => {
  const { organiser, guests, act, after } = await signedUp(4, { bestOf: 3, rounds: 3 })
  await act(organiser, 'start')
  const [first, second] = await after(BREAK_MS).then((cup) => [duelOf(cup, 0), duelOf(cup, 1)])
  await guests[0].move(first, 1, 'parry')
  await guests[1].move(second, 1, 'parry')
  await guests[3].move(second, 1, 'parry')
  for (const round of [2, 3]) {
    await server.time.advance(30_000)
    await guests[0].move(first, round, 'parry')
  }
  const cup = await after(30_000, DIRECT_MS)
  expect(cup.rounds[0][0].verdict).toEqual({ winner: 0, by: 'walkover' })
  // These two came, and then let one duel lapse, which is only a draw.
  expect(cup.rounds[0][1]).toMatchObject({ verdict: null, duels: [{ outcome: { winner: null } }] })
  expect(cup.entrants.map(({ left }) => left)).toEqual([null, null, 'absent', null])

  await act(guests[2], 'join')
  const next = await act(guests[3], 'withdraw')
  expect(next.rounds[1].map(({ entrants }) => entrants.toSorted())).toEqual([
    [0, 1],
    [2, null],
  ])
  await act(organiser, 'cancel')
})

test('when neither comes to a semi-final, the other semi-final’s winner has a bye', async () => {
  const { organiser, guests, act, after } = await signedUp(3, { format: 'knockout' })
  await act(organiser, 'start')
  const cup = await after(BREAK_MS, ...THREE_MISSES)
  expect(cup).toMatchObject({ status: 'over', winner: { id: guests[0].id } })
  expect(cup.rounds[0][1].verdict).toEqual({ winner: null, by: 'walkover' })
})

test('leaving in mid-duel resigns it, as deleting the account does', async () => {
  const { organiser, guests, act, read, after } = await signedUp(3, {
    format: 'knockout',
    bestOf: 3,
  })
  const leaver = await account()
  await act(leaver, 'join')
  await act(organiser, 'start')
  const [first, second] = await after(BREAK_MS).then((cup) => [duelOf(cup, 0), duelOf(cup, 1)])
  await leaver.http('DELETE', '/api/me', { password })
  await act(guests[1], 'withdraw')
  expect((await organiser.view(first)).result).toEqual({ winner: 0, by: 'resignation' })
  expect((await organiser.view(second)).result).toEqual({ winner: 1, by: 'resignation' })
  expect((await read()).rounds[1][0].entrants).toEqual([0, 2])
  expect((await guests[0].post(`/api/matches/${first}/rematch`)).error.code).toBe(
    'tournament.refused',
  )
  await act(organiser, 'cancel')
})

test.each(DISCIPLINES.map(({ id }) => id))(
  'a %s tournament ends in a trophy',
  async (discipline) => {
    const { id, organiser, guests, act, after } = await signedUp(1, { discipline })
    await act(organiser, 'join')
    await act(organiser, 'start')
    const match = duelOf(await after(BREAK_MS))
    expect((await organiser.view(match)).discipline).toBe(discipline)
    await guests[0].resign(match)
    expect((await after(DIRECT_MS)).status).toBe('over')
    const won = await organiser.get(`/api/players/${organiser.name}/trophies`)
    expect(won).toMatchObject({ total: 1, trophies: [{ id, entrantCount: 2 }] })
  },
)

test('an unlisted tournament is shown only to its own', async () => {
  const { id, guests } = await signedUp(1, { listed: false })
  const { current, yours } = await guests[0].get('/api/tournaments')
  expect(current.map((each) => each.id)).not.toContain(id)
  expect(yours).toMatchObject([{ id }])
})
