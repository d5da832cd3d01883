import { enterAsBot, runBot } from '@wandplay/client'
import { BREAK_MS } from '@wandplay/rules/tournament'
import { expect, onTestFinished, test } from 'vitest'
import { testServer } from '../../../test/test-server.ts'
import { SCHEDULE_MS } from './scheduler.ts'

const server = testServer()
const ROUND_LIMIT = 2

/**
 * Runs a tournament of bot accounts, named in the order of their seeds, to its end. `victor` says
 * who is to win a pair's nth duel, or null for a draw. The server restarts in the second round,
 * while each duel has one of its two rounds played and only one move of the next locked.
 */
async function hold(names, terms, victor) {
  const errors = []
  const meetings = new Map()
  let gate = null
  const held = new Set()

  // A Flick always beats a Parry, and two Parries come to nothing, so no die decides a duel.
  async function move({ id, round, seat, seats }) {
    const pair = seats.map(({ player }) => player.name).sort()
    const duels = meetings.get(`${pair}`) ?? new Set()
    meetings.set(`${pair}`, duels.add(id))
    if (gate && round === 2 && seat === 1) {
      held.add(id)
      await gate
    }
    return victor(...pair, duels.size) === seats[seat].player.name ? 'flick' : 'parry'
  }

  const stop = new AbortController()
  onTestFinished(() => stop.abort())
  const clients = []
  for (const name of names) {
    const { client } = await enterAsBot(server.url, name)
    const onError = (error) => error.retryable || errors.push(error)
    runBot(client, { move, onError }, stop.signal).catch(onError)
    clients.push(client)
  }
  const [organiser] = clients
  const rules = { roundLimit: ROUND_LIMIT }
  const request = { name: 'Cup', discipline: 'wizardly', rules, admitsBots: true, ...terms }
  const { id } = await organiser.call('POST /api/tournaments', { body: request })
  const read = () => organiser.call('GET /api/tournaments/:id', { params: { id } })
  for (const client of clients) await client.tournaments.act(id, 'join')
  let tournament = await organiser.tournaments.act(id, 'start')

  async function restartMidway() {
    let open
    gate = new Promise((resolve) => {
      open = resolve
    })
    await server.time.advance(BREAK_MS)
    const duels = (await read()).rounds[1].flatMap(({ duels }) => duels)
    const locks = () =>
      Promise.all(
        duels.map(async ({ match }) => {
          const { round, locked } = await organiser.call('GET /api/matches/:id', {
            params: { id: match },
          })
          return { round, locked }
        }),
      )
    await expect.poll(locks).toEqual(duels.map(() => ({ round: 2, locked: [true, false] })))
    await expect.poll(() => held.size).toBe(duels.length)
    gate = null
    // The held moves are sent while there is no server to take them.
    await server.restart(open)
  }

  while (tournament.status === 'running') {
    if (tournament.rounds.length === 2 && held.size === 0) await restartMidway()
    else await server.time.advance(BREAK_MS)
    await expect.poll(() => server.db.match.count({ where: { status: 'playing' } })).toBe(0)
    await server.time.advance(SCHEDULE_MS)
    tournament = await read()
  }
  expect(errors).toEqual([])

  const nameOf = (seed) => tournament.entrants[seed]?.player.name ?? null
  const table = tournament.standings.map(({ seed, ...figures }) => ({
    name: nameOf(seed),
    ...figures,
  }))
  const rounds = await Promise.all(
    tournament.rounds.map((round) => Promise.all(round.map((series) => retell(series, nameOf)))),
  )
  const trophies = await Promise.all(
    names.map(async (name) => [
      name,
      (await organiser.call('GET /api/players/:name/trophies', { params: { name } })).trophies.map(
        (each) => each.id,
      ),
    ]),
  )
  expect(trophies.filter(([, won]) => won.length > 0)).toEqual([[table[0].name, [id]]])
  return { table, rounds, interrupted: held.size }
}

/** Who met in a series and who won each duel, by the duels' records and not the tournament's word. */
async function retell({ entrants, duels }, nameOf) {
  const records = await Promise.all(
    duels.map(({ match }) => server.caller().get(`/api/matches/${match}/record`)),
  )
  const pair = entrants.flatMap((seed) => nameOf(seed) ?? []).sort()
  const winners = records.map(({ script, rounds, result }) => {
    const seated = script.duelists.map(({ name }) => name)
    expect(seated.toSorted()).toEqual(pair)
    expect(rounds.flatMap(({ moves }) => moves).filter(Boolean)).toHaveLength(2 * ROUND_LIMIT)
    return seated[result.winner] ?? null
  })
  return { pair, winners }
}

/** The figures of docs/tournaments.md, counted afresh. A bye is a win over oneself. */
function recount(name, rounds) {
  const sum = (list, of) => list.reduce((total, each) => total + of(each), 0)
  const career = (who) =>
    rounds
      .flat()
      .filter(({ pair }) => pair.includes(who))
      .map(({ pair, winners }) => {
        const foe = pair.find((each) => each !== who) ?? who
        const lead = sum(winners, (winner) => (winner === who) - (winner === foe))
        return { foe, lead, score: foe === who ? 1 : (1 + Math.sign(lead)) / 2 }
      })
  const points = (who) => sum(career(who), ({ score }) => score)
  return {
    name,
    points: points(name),
    fought: sum(career(name), ({ foe, score }) => (foe === name ? 0 : score)),
    buchholz: sum(career(name), ({ foe }) => points(foe)),
    berger: sum(career(name), ({ foe, score }) => score * points(foe)),
    margin: sum(career(name), ({ lead }) => lead),
  }
}

test('nine bots play a Swiss to the right standings, across a restart', async () => {
  const names = ['Ash', 'Birch', 'Cedar', 'Elder', 'Fir', 'Hazel', 'Ivy', 'Larch', 'Oak']
  // The better seed wins, but for one upset and one draw.
  const surprises = { 'Ash,Fir': 'Fir', 'Cedar,Ivy': null }
  const victor = (better, worse) =>
    `${better},${worse}` in surprises ? surprises[`${better},${worse}`] : better
  const { table, rounds, interrupted } = await hold(names, { format: 'swiss' }, victor)
  expect(interrupted).toBe(4)

  expect(rounds.map((round) => round.flatMap(({ pair }) => pair).sort())).toEqual(
    Array(4).fill(names),
  )
  // A bye is a pair of one, so this rules out a second bye as well as a second meeting.
  expect(new Set(rounds.flat().map(({ pair }) => `${pair}`)).size).toBe(4 * 5)
  for (const { pair, winners } of rounds.flat()) {
    expect(winners).toEqual(pair.length === 2 ? [victor(...pair)] : [])
  }
  expect(rounds[0]).toContainEqual({ pair: ['Ash', 'Fir'], winners: ['Fir'] })
  expect(rounds[0]).toContainEqual({ pair: ['Cedar', 'Ivy'], winners: [null] })

  const counted = names
    .map((name) => recount(name, rounds))
    .sort(
      (a, b) =>
        b.points - a.points ||
        b.fought - a.fought ||
        b.buchholz - a.buchholz ||
        b.berger - a.berger ||
        b.margin - a.margin,
    )
  expect(table).toEqual(counted.map((row, index) => ({ ...row, place: index + 1 })))
  // Ivy's Buchholz is above Cedar's, but one of her points is a bye's.
  expect(
    table.map(({ name, points, buchholz, berger }) => `${name}: ${points}, ${buchholz}, ${berger}`),
  ).toMatchInlineSnapshot(`
    [
      "Ash: 3, 10, 8",
      "Birch: 3, 10, 7",
      "Elder: 3, 7, 4",
      "Cedar: 2.5, 8.5, 4.25",
      "Ivy: 2.5, 9, 4.75",
      "Fir: 2, 10, 4",
      "Hazel: 2, 8.5, 3",
      "Larch: 1, 9, 1",
      "Oak: 1, 8, 1",
    ]
  `)
})

test('six bots play a knockout, best of three, to the right places, across a restart', async () => {
  const names = ['Djinn', 'Golem', 'Imp', 'Kelpie', 'Sprite', 'Wisp']
  // Wisp comes from behind to upset Imp, and the final is level until its sudden death.
  const scripts = {
    'Imp,Wisp': ['Imp', 'Wisp', 'Wisp'],
    'Djinn,Golem': ['Djinn', 'Golem', null, 'Golem'],
  }
  const victor = (better, worse, nth) =>
    scripts[`${better},${worse}`] ? scripts[`${better},${worse}`][nth - 1] : better
  const { table, rounds, interrupted } = await hold(
    names,
    { format: 'knockout', bestOf: 3 },
    victor,
  )
  expect(interrupted).toBe(2)

  expect(rounds).toEqual([
    [
      { pair: ['Djinn'], winners: [] },
      { pair: ['Kelpie', 'Sprite'], winners: ['Kelpie', 'Kelpie'] },
      { pair: ['Golem'], winners: [] },
      { pair: ['Imp', 'Wisp'], winners: ['Imp', 'Wisp', 'Wisp'] },
    ],
    [
      { pair: ['Djinn', 'Kelpie'], winners: ['Djinn', 'Djinn'] },
      { pair: ['Golem', 'Wisp'], winners: ['Golem', 'Golem'] },
    ],
    [{ pair: ['Djinn', 'Golem'], winners: ['Djinn', 'Golem', null, 'Golem'] }],
  ])
  const places = { Golem: 1, Djinn: 2, Kelpie: 3, Wisp: 3, Imp: 5, Sprite: 5 }
  expect(table).toEqual(
    Object.entries(places).map(([name, place]) => ({ ...recount(name, rounds), place })),
  )
})
