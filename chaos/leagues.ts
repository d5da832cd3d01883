import type { Past } from './audit.ts'
import type { Luck } from './luck.ts'
import { expectNotice } from './notices.ts'
import { playSeat } from './players.ts'
import { type Actor, demand, type Stage } from './stage.ts'

const LOOK_MS = 400
const TERMS = { name: 'League', discipline: 'wizardly', format: 'league', rated: true } as const

const read = (stage: Stage, reader: Actor, id: string) =>
  stage.patiently(() => reader.call('GET /api/tournaments/:id', { params: { id } }))

async function playFixtures(stage: Stage, luck: Luck, entrant: Actor, league: string) {
  for (;;) {
    const [fixture] = (await stage.patiently(() => entrant.call('GET /api/turns'))).duels
    if (fixture) await playSeat(stage, luck, entrant, entrant.follow(fixture.id))
    else if ((await read(stage, entrant, league)).status === 'running') await stage.wait(LOOK_MS)
    else return expectNotice(stage, entrant, 'concluded', league)
  }
}

/** Four accounts play one rated league after another. */
export async function playLeagues(stage: Stage, luck: Luck) {
  const organiser = await stage.arrive('account')
  const ways = ['routed', 'routed', 'routed', 'plain'] as const
  const entrants = await Promise.all(ways.map((way) => stage.arrive('account', way)))
  const leagues: string[] = []
  do {
    const { id } = await stage.patiently(() =>
      organiser.call('POST /api/tournaments', { body: TERMS }),
    )
    leagues.push(id)
    for (const entrant of entrants) await stage.patiently(() => entrant.tournaments.act(id, 'join'))
    await stage.patiently(() => organiser.tournaments.act(id, 'start'))
    await Promise.all(
      entrants.map((entrant, index) =>
        playFixtures(stage, luck.of(`${leagues.length}/${index}`), entrant, id),
      ),
    )
  } while (!stage.enough.aborted)
  return { organiser, entrants, leagues }
}

/** Every two entrants met in one duel, they had no other, and the table follows from those. */
export async function auditLeagues(
  stage: Stage,
  past: Past,
  { organiser, entrants, leagues }: Awaited<ReturnType<typeof playLeagues>>,
) {
  const ids = entrants.map(({ id }) => id)
  const pairs = ids.flatMap((one) => ids.filter((other) => one < other).map((id) => [one, id]))
  const fixtures: string[] = []
  for (const id of leagues) {
    const league = await read(stage, organiser, id)
    const duels = league.rounds.flat().flatMap((series) => series.duels.map(({ match }) => match))
    fixtures.push(...duels)
    const points = new Map(ids.map((player) => [player, 0]))
    const met = duels.map((match) => {
      const { seats = [], result } = past.get(match) ?? {}
      const players = seats.map(({ player }) => player?.id ?? '')
      for (const [seat, player] of players.entries()) {
        const won = result?.winner === null ? 0.5 : Number(result?.winner === seat)
        points.set(player, (points.get(player) ?? 0) + won)
      }
      return players.sort()
    })
    demand(`who met in league ${id}`, met.sort(), pairs.sort())

    const players = league.standings.map(({ seed }) => league.entrants[seed]?.player.id ?? '')
    const shown = league.standings.map((standing) => standing.points)
    const earned = players.map((player) => points.get(player))
    demand(`the points of league ${id}`, shown, earned)
    const highestFirst = [...points.values()].sort((one, other) => other - one)
    demand(`the order of league ${id}`, shown, highestFirst)
    demand(`the champion of league ${id}`, league.winner?.id, players[0])
  }
  const isEntrants = ({ player }: { player: { id: string } | null }) =>
    ids.includes(player?.id ?? '')
  const fought = [...past.values()].filter(({ seats }) => seats.some(isEntrants))
  demand('the entrants’ duels', fought.map(({ id }) => id).sort(), fixtures.sort())
  for (const entrant of entrants) {
    const { duels } = await stage.patiently(() => entrant.call('GET /api/turns'))
    demand(`${entrant.name}'s unfinished duels`, duels.length, 0)
  }
  return { leagues: leagues.length, fixtures: fixtures.length }
}
