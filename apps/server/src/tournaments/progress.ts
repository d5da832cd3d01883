import type { BaseSetup } from '@wandplay/rules'
import type { Chronicle } from '@wandplay/rules/match'
import {
  championOf,
  conduct,
  type Draw,
  noShowsIn,
  pendingIn,
  type Series,
  type SeriesDuel,
  seatingOf,
  withDuels,
  withOutcomes,
} from '@wandplay/rules/tournament'
import type { Tx } from '../database/database.ts'
import { asJson, fromJson } from '../database/json.ts'
import { createMatch } from '../matches/create.ts'
import type { Services } from '../services.ts'
import { goneFrom, removedFrom, type StoredTournament } from './stored.ts'

/** The rest wait for the next pass, so that one transaction never holds the database for long. */
const DUELS_A_PASS = 64

interface Call {
  match: string
  players: string[]
}

/** Takes in the duels that have ended, and notes who never came to theirs. */
async function score(tx: Tx, { id, entrants }: StoredTournament, draw: Draw) {
  const where = { tournamentId: id, scored: false, match: { status: 'over' as const } }
  const ended = await tx.tournamentDuel.findMany({
    where,
    select: { matchId: true, match: { select: { chronicle: true } } },
  })
  const outcomes = new Map<string, SeriesDuel['outcome']>()
  const absent = new Set<string | null | undefined>()
  for (const { matchId, match } of ended) {
    const chronicle = fromJson<Chronicle>(match.chronicle)
    const { players, result } = chronicle
    const noShows = noShowsIn(chronicle)
    const winner = entrants.findIndex(({ playerId }) => playerId === players[result?.winner ?? -1])
    outcomes.set(matchId, { winner: winner < 0 ? null : winner, unattended: noShows.length > 0 })
    for (const seat of noShows) absent.add(players[seat])
  }
  const matchId = { in: [...outcomes.keys()] }
  await tx.tournamentDuel.updateMany({ where: { matchId }, data: { scored: true } })

  const absentees = entrants.filter(({ playerId, left }) => absent.has(playerId) && !left)
  await tx.entrant.updateMany({
    where: { id: { in: absentees.map((each) => each.id) } },
    data: { left: 'absent' },
  })
  const gone = goneFrom(entrants)
  for (const absentee of absentees) gone.add(entrants.indexOf(absentee))
  return { draw: withOutcomes(draw, outcomes), gone }
}

async function beginDuel(tx: Tx, services: Services, tournament: StoredTournament, series: Series) {
  const { id: tournamentId, discipline, clock, listed, perks, entrants } = tournament
  const players = seatingOf(series).flatMap((seed) => entrants[seed]?.playerId ?? [])
  const setup = fromJson<BaseSetup>(tournament.setup)
  const terms = { discipline, setup, clock, listed, perks, ladder: false, level: !perks }
  const match = await createMatch(tx, services, { terms, players })
  await tx.tournamentDuel.createMany({ data: { matchId: match, tournamentId } })
  return { match, players }
}

/** Does all that a running tournament is due, and gives the duels that it began. */
export async function progress(
  tx: Tx,
  services: Services,
  tournament: StoredTournament,
  before: Draw,
) {
  const now = services.time.now()
  const { draw: scored, gone } = await score(tx, tournament, before)
  const conducted = conduct(scored, gone, now)

  const calls: Call[] = []
  const begun = new Map<Series, string>()
  const due = pendingIn(conducted).filter(({ nextAt }) => nextAt !== null && nextAt <= now)
  for (const series of due.slice(0, DUELS_A_PASS)) {
    const call = await beginDuel(tx, services, tournament, series)
    calls.push(call)
    begun.set(series, call.match)
  }

  const draw = withDuels(conducted, begun)
  const pending = pendingIn(draw)
  const waits = pending.flatMap(({ nextAt }) => nextAt ?? [])
  const { entrants } = tournament
  const champion = () => entrants[championOf(draw, removedFrom(entrants)) ?? -1]?.playerId
  await tx.tournament.updateMany({
    where: { id: tournament.id },
    data: {
      draw: asJson(draw),
      dueAt: waits.length > 0 ? new Date(Math.min(...waits)) : null,
      ...(pending.length === 0 && { status: 'over', endedAt: new Date(now), winnerId: champion() }),
    },
  })
  return { draw, calls }
}
