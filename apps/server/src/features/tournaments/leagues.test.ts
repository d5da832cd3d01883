import { fixtureSchema, tournamentSchema } from '@wandplay/protocol'
import { verifyRecord } from '@wandplay/rules/proof'
import { expect, test } from 'vitest'
import { duelists, elsewhere, stayUp } from '../../../test/duelists.ts'
import { duelOf, entrants, pointsIn, toldOf } from '../../../test/entrants.ts'
import { testServer } from '../../../test/test-server.ts'
import { ABANDONED_MS, SWEEP_MS } from '../../core/matches/sweep.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { SCHEDULE_MS } from './scheduler.ts'

const server = testServer()
const { account, finish, profile } = duelists(server)
const { begun } = entrants(server, account)

const days = (count) => stayUp(server, count * DAY_MS)
const fixture = (match) => server.caller().get(`/api/matches/${match}/fixture`)

async function league(size, terms) {
  const players = []
  while (players.length < size) players.push(await account())
  const cup = await begun(players, { format: 'league', ...terms })
  const boards = cup.started.rounds[0].map(({ entrants: seeds, duels }) => ({
    match: duels[0]?.match,
    players: seeds.map((seed) => cup.seated[seed]),
  }))
  return { ...cup, boards, ...boards[0] }
}

test('a double league of three ends each round early, and its rests score nothing', async () => {
  const { seated, started, after } = await league(3, { double: true, rated: true, clock: 'none' })
  let cup = started
  expect(tournamentSchema.parse(cup)).toEqual(cup)
  while (cup.status === 'running') {
    expect(cup.deadline).toBe(cup.time + 7 * DAY_MS)
    const [winner, loser] = cup.rounds
      .at(-1)[0]
      .entrants.toSorted()
      .map((seed) => seated[seed])
    expect((await loser.get('/api/turns')).duels).toMatchObject([
      { id: duelOf(cup), waitsOn: 'you', deadline: cup.deadline, rated: true },
    ])
    await finish(duelOf(cup), winner, loser)
    cup = await after(SCHEDULE_MS)
  }
  expect(cup).toMatchObject({ roundCount: 6, deadline: null, winner: { id: seated[0].id } })
  expect(pointsIn(cup)).toEqual([4, 2, 0])
  expect(await profile(seated[1])).toMatchObject({ wins: 2, defeats: 2 })
})

test('the deadline decides what is unfinished, for points and never for rating', async () => {
  const { boards, organiser, act, after, started } = await league(6, { rated: true })
  await elsewhere(server)
  const [won, drawn, unplayed] = boards
  await won.players[1].move(won.match, 1, 'parry')
  await drawn.players[0].move(drawn.match, 1, 'parry')
  await days(3.25)
  await drawn.players[1].move(drawn.match, 1, 'parry')
  await drawn.players[1].move(drawn.match, 2, 'parry')
  await days(1.75)
  await won.players[0].move(won.match, 1, 'parry')
  await won.players[0].move(won.match, 2, 'parry')
  await days(1)
  const figures = await fixture(won.match)
  expect(fixtureSchema.parse(figures)).toMatchObject({ totals: [5 * DAY_MS, DAY_MS], counting: 1 })
  for (const each of unplayed.players) expect(await toldOf(each, unplayed.match)).toBe('due')

  await days(1)
  const cup = await after(SCHEDULE_MS)
  expect(cup.rounds[0].map(({ verdict }) => verdict)).toEqual([
    { winner: started.rounds[0][0].entrants[1], by: 'deadline' },
    { winner: null, by: 'deadline' },
    { winner: null, by: 'walkover' },
  ])
  expect(pointsIn(cup).toSorted()).toEqual([0, 0, 0, 0.5, 0.5, 1])
  expect(cup.rounds[1].filter(({ duels }) => duels.length === 1)).toHaveLength(3)
  expect((await fixture(won.match)).totals).toEqual([5 * DAY_MS, 2 * DAY_MS])
  expect(await profile(won.players[1])).toMatchObject({ wins: 0, rating: 1500 })
  expect(await toldOf(won.players[0], won.match)).toBe('ended')

  const record = await organiser.get(`/api/matches/${won.match}/record`)
  expect(record).toMatchObject({ format: 2, result: { winner: 1, by: 'deadline' } })
  expect(verifyRecord(record).finding).toBe('sound')
  expect(verifyRecord({ ...record, result: { winner: 2, by: 'deadline' } }).cause).toMatch(
    /the result/,
  )

  await act(organiser, 'cancel')
  expect((await won.players[0].get('/api/turns')).duels).toEqual([])
})

test('no waiting counts in a pause or an outage, and a round can be given longer', async () => {
  const { id, match, players, organiser, act, after, started } = await league(2)
  await players[0].move(match, 1, 'parry')
  await days(1)
  await act(organiser, 'pause')
  // Longer than any other duel with no clock may lie untouched.
  await stayUp(server, ABANDONED_MS + SWEEP_MS)
  expect(await fixture(match)).toMatchObject({ paused: true, counting: null, totals: [0, DAY_MS] })
  const { deadline } = await act(organiser, 'resume')
  expect(deadline).toBe(started.deadline + ABANDONED_MS + SWEEP_MS)

  await days(1)
  await server.restart(() => server.time.advance(10 * DAY_MS))
  const back = await after(SCHEDULE_MS)
  expect(back).toMatchObject({ status: 'running', paused: false, deadline: back.time + DAY_MS })
  expect((await fixture(match)).totals).toEqual([0, 2 * DAY_MS])

  const extend = (ms) =>
    act(organiser, 'extend', { deadline: new Date(back.deadline + ms).toISOString() })
  expect((await extend(-1000)).error.message).toMatch(/must be later/)
  await extend(DAY_MS)
  expect((await extend(DAY_MS)).log.map(({ what }) => what.kind)).toEqual([
    'paused',
    'resumed',
    'extended',
  ])
  expect(await toldOf(players[1], id)).toBe('rescheduled')
  await days(1.5)
  expect((await after(SCHEDULE_MS)).status).toBe('running')
  await days(0.5)
  expect((await after(SCHEDULE_MS)).winner.id).toBe(players[0].id)
})

test('one who withdraws gives walkovers until they rejoin, and a fixture that is set aside is drawn', async () => {
  const { boards, organiser, act, after } = await league(4, { roundMinutes: 60 })
  const [leaver] = boards[0].players
  await act(leaver, 'withdraw')
  expect((await act(await account(), 'join')).error.message).toMatch(/has begun/)
  await act(leaver, 'join')
  server.matches.setAside(boards[1].match, new Error('a fault in the rules'))
  await stayUp(server, 60 * 60_000)
  const cup = await after(SCHEDULE_MS)
  expect(pointsIn(cup).toSorted()).toEqual([0, 0.5, 0.5, 1])
  expect((await leaver.get('/api/turns')).duels).toHaveLength(1)
  await act(organiser, 'cancel')
})

test('any other duel has no such figures', async () => {
  const { id } = await server.challenge()
  expect((await fixture(id)).error.message).toMatch(/no fixture of a league/)
})
