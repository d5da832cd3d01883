import { verifyRecord } from '@wandplay/rules/proof'
import glicko from 'glicko2-lite'
import { afterAll, expect, test } from 'vitest'
import { discordChannel } from '../../../test/discord.ts'
import { duelists, stayUp } from '../../../test/duelists.ts'
import { entrants } from '../../../test/entrants.ts'
import { organising } from '../../../test/seasons.ts'
import { testServer } from '../../../test/test-server.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { SCHEDULE_MS } from '../tournaments/scheduler.ts'
import { HERALD_MS } from '../webhook/herald.ts'
import { CLOSING_MS } from './closing.ts'

const channel = await discordChannel()
afterAll(channel.close)
const server = testServer({ WANDPLAY_WEBHOOK_URL: channel.url })
const { finish, friendly, profile } = duelists(server)
const { account, administrator, season, read, inDays } = organising(server)
const { begun } = entrants(server, account)

/** Glicko-2 over these records, with none of the server's code. Gives each player's line by id. */
function recount(records, voiding = { id: null, at: Infinity }) {
  const lines = new Map()
  for (const { id, players, result, endedAt } of records) {
    const at = Date.parse(endedAt)
    const before = players.map((player) => {
      const line = lines.get(player) ?? {
        rating: 1500,
        rd: 350,
        vol: 0.06,
        wins: 0,
        defeats: 0,
        at,
      }
      const idle = ((at - line.at) / (5 * DAY_MS)) * (line.vol * 173.7178) ** 2
      // A lifetime rating gives a void's points back when it is made, and not before.
      const back = at > voiding.at ? { rating: line.rating - (line.owed ?? 0), owed: 0 } : {}
      return { ...line, ...back, rd: Math.min(350, Math.sqrt(line.rd ** 2 + idle)), at }
    })
    for (const [seat, own] of before.entries()) {
      const [other, won] = [before[1 - seat], Number(result.winner === seat)]
      const after = glicko(own.rating, own.rd, own.vol, [[other.rating, other.rd, won]])
      const kept =
        id === voiding.id
          ? { owed: after.rating - own.rating }
          : { wins: own.wins + won, defeats: own.defeats + 1 - won }
      lines.set(players[seat], { ...own, ...after, ...kept })
    }
  }
  return [...lines]
    .map(([id, { rating, owed = 0, wins, defeats }]) => ({
      id,
      rating: rating - owed,
      wins,
      defeats,
    }))
    .sort((one, other) => isPlaced(other) - isPlaced(one) || other.rating - one.rating)
    .map((line) => ({ ...line, rating: Math.round(line.rating) }))
}

const isPlaced = ({ wins, defeats }) => Number(wins + defeats >= 5)
const linesOf = (rows) =>
  rows.map(({ id, rating, wins, defeats }) => ({ id, rating, wins, defeats }))

/** All that anyone can download of these members' duels, in the order in which they ended. */
async function recordsOf(members) {
  const ids = new Set()
  for (const { name } of members) {
    for (let page = 1, more = true; more; page++) {
      const history = await server.caller().get(`/api/players/${name}/duels?page=${page}`)
      for (const { id } of history.duels) ids.add(id)
      more = history.more
    }
  }
  const records = []
  for (const id of ids) records.push(await server.caller().get(`/api/matches/${id}/record`))
  expect(new Set(records.map((record) => verifyRecord(record).finding))).toEqual(new Set(['sound']))
  return records.sort((one, other) => one.endedAt.localeCompare(other.endedAt))
}

test('a club of twelve plays a season with a league, and its records give every table and trophy', async () => {
  const admin = await administrator('Proctor')
  const members = [admin]
  while (members.length < 11) members.push(await account())
  const [absentee, dawdler] = members.slice(6, 8)

  let played = 0
  /** The earlier member mostly wins, and each duel ends in a minute of its own. */
  async function fight(id, pair) {
    const [better, worse] = pair.toSorted(
      (one, other) => members.indexOf(one) - members.indexOf(other),
    )
    await stayUp(server, 60_000)
    return ++played % 4 === 0 ? finish(id, worse, better) : finish(id, better, worse)
  }
  const challenge = async (host, taker) =>
    fight(await friendly(host, taker, { rated: true, clock: 'days3', posted: true }), [host, taker])

  await challenge(members[9], members[10])
  await stayUp(server, DAY_MS)
  const made = await season(admin, { endsAt: inDays(60), repeats: true })
  const league = await begun(members.slice(0, 8), { format: 'league', rated: true })
  const pairOf = (series) => series.entrants.map((seed) => league.seated[seed])

  const challenges = []
  const voiding = {}
  for (let week = 0; week < 7; week++) {
    const { rounds, deadline } = await league.read()
    expect(rounds).toHaveLength(week + 1)
    for (const series of rounds[week]) {
      const [{ match }] = series.duels
      const present = pairOf(series).filter((each) => each !== absentee)
      // The dawdler plays a round, and then keeps the other waiting. Against the absentee, neither moves.
      if (!present.includes(dawdler) && present.length === 2) await fight(match, present)
      else if (present.length === 2) for (const each of present) await each.move(match, 1, 'dodge')
      const keen = present.find((each) => each !== dawdler)
      if (pairOf(series).some((each) => [absentee, dawdler].includes(each))) {
        await keen?.move(match, present.length, 'dodge')
      }
    }

    if (week === 3) members.push(await account('Latecomer'))
    for (const host of members.slice(8)) {
      // The eleventh member comes too seldom to place.
      if (host === members[10] && week % 3 > 0) continue
      challenges.push(await challenge(host, members[(week + members.indexOf(host)) % 6]))
    }
    if (week >= 3) challenges.push(await challenge(members[11], members[8]))

    await stayUp(server, 2 * DAY_MS)
    if (week === 1) await server.restart(() => server.time.advance(DAY_MS))
    if (week === 4) {
      Object.assign(voiding, { id: challenges[1], at: server.time.now() })
      expect(await admin.post(`/api/admin/matches/${voiding.id}/void`)).not.toHaveProperty('error')
    }
    await league.after(SCHEDULE_MS)
    await stayUp(server, deadline - server.time.now())
    await league.after(SCHEDULE_MS, HERALD_MS)
  }
  expect(await read(made)).toMatchObject({ status: 'running', champion: null })

  // The season ends while the server is down, and one more duel follows it.
  const end = Date.parse(made.endsAt)
  await server.restart(() => server.time.advance(end + CLOSING_MS - server.time.now()))
  await challenge(members[0], members[11])
  const over = await read(made)
  await server.time.advance(HERALD_MS)

  const records = await recordsOf(members)
  const fought = records.filter(({ result }) => result.by !== 'deadline')
  const since = (time) => fought.filter(({ endedAt }) => endedAt >= time)
  expect([fought.length, records.length]).toEqual([played, played + 12])

  const within = since(made.startsAt).filter(({ endedAt }) => endedAt < made.endsAt)
  const table = recount(within.filter(({ id }) => id !== voiding.id))
  expect(linesOf(over.standings)).toEqual(table)
  expect(over.standings.map(({ position }) => position)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, null])
  expect(over).toMatchObject({ status: 'over', champion: { id: table[0].id } })
  const { season: next } = await admin.get('/api/seasons/current')
  expect(linesOf(next.standings)).toEqual(recount(since(made.endsAt)))

  const lifetime = recount(fought, voiding)
  expect(linesOf((await admin.get('/api/ladder')).players)).toEqual(lifetime)
  expect(await profile(absentee)).toMatchObject({ rating: 1500, wins: 0, defeats: 0 })

  const cup = await league.read()
  const fixtures = cup.rounds.flat().map(({ duels }) => duels[0].match)
  const winners = records
    .filter(({ id }) => fixtures.includes(id))
    .map(({ players, result }) => players[result.winner])
  const pointsOf = ({ id }) => winners.filter((winner) => winner === id).length
  const placed = cup.standings.map(({ seed }) => league.seated[seed])
  expect(cup.standings.map(({ points }) => points)).toEqual(placed.map(pointsOf))
  expect(placed.map(pointsOf)).toEqual(placed.map(pointsOf).sort((one, other) => other - one))
  expect([absentee, dawdler].map(pointsOf)).toEqual([0, 0])

  for (const member of members) {
    const own = (what) => admin.get(`/api/players/${member.name}/${what}`)
    const place = table.findIndex(({ id }) => id === member.id) + 1
    expect((await own('season-trophies')).trophies.map((each) => each.place)).toEqual(
      [1, 2, 3].filter((each) => each === place),
    )
    expect((await own('trophies')).total).toBe(Number(member === placed[0]))
  }
  const crowned = channel.news().filter((line) => line.includes('is the champion'))
  expect(crowned).toHaveLength(2)
})
