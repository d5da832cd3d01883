import { tournamentSchema } from '@wandplay/protocol'
import { DISCIPLINES } from '@wandplay/rules'
import { BREAK_MS } from '@wandplay/rules/tournament'
import { describe, expect, test } from 'vitest'
import { PASSWORD } from '../../../test/duelists.ts'
import { duelOf, entrants, THREE_MISSES } from '../../../test/entrants.ts'
import { testServer } from '../../../test/test-server.ts'
import { SCHEDULE_MS } from './scheduler.ts'
import { viewReader } from './view.ts'

const server = testServer()
const { account, signedUp } = entrants(server)

describe('a tournament that cannot run says why', () => {
  test.each([
    [{ rounds: 0 }, /rounds: expected a whole number from 1 to 15, not 0/],
    [{ format: 'knockout', rounds: 3 }, /only a Swiss takes a number/],
    [{ format: 'ladder' }, /use one of knockout, swiss, league/],
    [{ roundMinutes: 60 }, /only a league’s rounds have a deadline/],
    [{ format: 'league', roundMinutes: 0 }, /roundMinutes: expected a whole number from 1/],
    [{ format: 'league', bestOf: 3 }, /fixture is one duel/],
    [{ description: 'a\u0000' }, /description: cannot hold control characters/],
    [{ rated: true, admitsBots: true }, /cannot admit bots/],
    [{ rated: true, perks: true }, /perks: must be off/],
    [{ rated: true, duelists: [{ hp: 9 }, {}] }, /hp: must be 30 in a rated duel/],
    [{ bestOf: 10 }, /bestOf: expected a whole number from 1 to 9/],
    [{ clock: 'none' }, /"none" is not a tournament’s clock/],
    [{ startsAt: '2020-01-01T00:00:00Z' }, /that time has passed/],
    [{ startsAt: 'tomorrow' }, /expected a time with its seconds and zone/],
    [{ startsAt: '2030-01-31T19:00+01:00' }, /expected a time with its seconds and zone/],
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
  const { organiser, guests, act } = await signedUp(3, { format: 'knockout' })
  const request = { name: 'Cup', discipline: 'wizardly', format: 'swiss' }
  expect((await guests[0].post('/api/tournaments', request)).error.code).toBe('account.required')
  const player = guests[1].id
  for (const [name, body] of [
    ['start'],
    ['cancel'],
    ['edit'],
    ['pause'],
    ['resume'],
    ['remove', { player }],
  ]) {
    expect((await act(guests[0], name, body)).error.code).toBe('tournament.not_organiser')
  }
  const byName = await act(organiser, 'remove', { player: 'Birch' })
  expect(byName.error).toEqual({ code: 'player.not_found', message: 'No entrant has that id.' })
  for (const _ of ['once', 'again'])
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
  const match = duelOf(await cup.after(SCHEDULE_MS, BREAK_MS))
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
  const cup = await after(30_000, SCHEDULE_MS)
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

test.each(['knockout', 'swiss'])(
  'when nobody comes to a %s, its bye wins nothing',
  async (format) => {
    const { organiser, act, after } = await signedUp(3, { format })
    await act(organiser, 'start')
    const cup = await after(BREAK_MS, ...THREE_MISSES)
    expect(cup).toMatchObject({ status: 'over', winner: null })
    expect(cup.rounds[0].map(({ verdict }) => verdict)).toContainEqual({
      winner: null,
      by: 'walkover',
    })
  },
)

test('one who stayed wins a Swiss over a bye who left, by a move that was never revealed', async () => {
  const { organiser, guests, act, after } = await signedUp(3)
  await act(organiser, 'start')
  await guests[0].move(duelOf(await after(BREAK_MS)), 1, 'flick')
  await act(guests[2], 'withdraw')
  expect(await act(guests[1], 'withdraw')).toMatchObject({
    status: 'over',
    winner: { id: guests[0].id },
  })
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
  await leaver.http('DELETE', '/api/me', { password: PASSWORD })
  await act(guests[1], 'withdraw')
  expect((await organiser.view(first)).result).toEqual({ winner: 0, by: 'resignation' })
  expect((await organiser.view(second)).result).toEqual({ winner: 1, by: 'resignation' })
  expect((await read()).rounds[1][0].entrants).toEqual([0, 2])
  expect((await guests[0].post(`/api/matches/${first}/rematch`)).error.code).toBe(
    'tournament.refused',
  )
  await act(organiser, 'cancel')
})

// Each with unequal sheets, and rules that are not its own.
const HOUSE_RULES = {
  wizardly: [
    { caldwen: true, gentlefolk: true, disgrace: true },
    { hp: 8, rank: 'grandmaster' },
  ],
  incantation: [{ backfire: 20, banRepeats: false, charges: 3 }, { hp: 10 }],
  sculpt: [{ range: 'far' }, { hp: 4 }],
  freeform: [{ wildMagic: true, fudgePoints: false, formulasOnly: true }, { health: 'fair' }],
  devices: [{ distance: 10, olderEnhancing: true, opposedAlignments: true }, { hp: 9 }],
}

test.each(DISCIPLINES.map(({ id }) => id))(
  'a %s final is played out under its own rules, and ends in a trophy',
  async (discipline) => {
    const [changed, sheet] = HOUSE_RULES[discipline]
    const rules = { ...changed, roundLimit: 6 }
    const terms = { discipline, rules, duelists: [sheet, {}], format: 'knockout', bestOf: 2 }
    const { id, organiser, act, after } = await signedUp(0, { ...terms, perks: true })
    const finalists = [organiser, await account()]
    for (const each of finalists) await act(each, 'join')
    let cup = await act(organiser, 'start')
    const wins = [0, 0]
    while (cup.status === 'running') {
      const match = duelOf(await after(BREAK_MS))
      while (!(await organiser.view(match)).result) {
        for (const each of finalists) await takeTurn(each, match)
      }
      const { script, players, result } = await organiser.get(`/api/matches/${match}/record`)
      expect(script).toMatchObject({ discipline, rules })
      if (result.winner !== null) wins[Number(players[result.winner] !== organiser.id)]++
      cup = await after(SCHEDULE_MS)
    }
    const champion = finalists[Number(wins[1] > wins[0])]
    expect(cup).toMatchObject({
      winner: { id: champion.id },
      entrants: [{ left: null }, { left: null }],
    })
    const won = await organiser.get(`/api/players/${champion.name}/trophies`)
    expect(won).toMatchObject({ total: 1, trophies: [{ id, entrantCount: 2 }] })
  },
)

async function takeTurn(player, match) {
  const { round, seat, choices, question } = await player.view(match)
  const answer = question && { question: question.index, answer: question.options[0] }
  const move = choices[(7 * round + 3 * seat) % choices.length]
  if (answer) expect(await player.send('answer', { match, round, ...answer })).toEqual({ ok: true })
  else if (move) expect(await player.move(match, round, move)).toEqual({ ok: true })
}

test('its audience shares one reading, and one who asks for another is answered apart', async () => {
  const [cup, other] = [await signedUp(2), await signedUp(1)]
  const read = viewReader(server)
  const [one, same, another, missing] = await Promise.allSettled(
    [cup.id, cup.id, other.id, 'none'].map((id) => read(id, server.url)),
  )
  expect(same.value).toBe(one.value)
  expect(JSON.parse(another.value).id).toBe(other.id)
  expect(missing.reason.code).toBe('tournament.not_found')

  await cup.act(cup.organiser, 'start')
  const running = await cup.after(BREAK_MS)
  expect(tournamentSchema.parse(running)).toEqual(running)
  await cup.act(cup.organiser, 'cancel')
})

test('an unlisted tournament is shown only to its own', async () => {
  const { id, guests } = await signedUp(1, { listed: false })
  const { current, yours } = await guests[0].get('/api/tournaments')
  expect(current.map((each) => each.id)).not.toContain(id)
  expect(yours).toMatchObject([{ id }])
})
