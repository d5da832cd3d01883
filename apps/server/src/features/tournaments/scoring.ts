import type { Chronicle } from '@wandplay/rules/match'
import {
  type Draw,
  noShowsIn,
  pendingIn,
  type SeriesDuel,
  withOutcomes,
} from '@wandplay/rules/tournament'
import type { Tx } from '../../platform/database/database.ts'
import { fromJson } from '../../platform/database/json.ts'
import { goneFrom, type StoredTournament } from './stored.ts'

/** The rest wait for the next pass, so that one transaction never holds the database for long. */
export const DUELS_A_PASS = 4

/** Takes in the duels that have ended, and notes who never came to theirs. */
export async function score(tx: Tx, tournament: StoredTournament, draw: Draw) {
  const { id, status, entrants, deserted } = tournament
  const ended = await tx.tournamentDuel.findMany({
    where: { tournamentId: id, scored: false, match: { status: 'over' } },
    select: {
      matchId: true,
      match: { select: { chronicle: true, seats: { orderBy: { seat: 'asc' } } } },
    },
    take: DUELS_A_PASS,
  })
  // Nobody is bound to come to a duel that no longer counts.
  const counting = status === 'running' ? pendingIn(draw) : []
  const binding = new Set(counting.map(({ duels }) => duels.at(-1)?.match))
  const outcomes = new Map<string, SeriesDuel['outcome']>()
  const absent = new Set<string | null | undefined>()
  for (const { matchId, match } of ended) {
    const chronicle = fromJson<Chronicle>(match.chronicle)
    const { result, calledOff } = chronicle
    if (deserted && result?.by === 'forfeit') {
      // The outage drove its players off, so it decides nothing, and is played again.
      outcomes.set(matchId, { winner: null, unattended: true })
      continue
    }
    if (calledOff?.cause === 'unplayed') {
      // One missed round of a league puts nobody out.
      outcomes.set(matchId, { winner: null, unattended: true, overdue: true })
      continue
    }
    // The chronicle may name a guest who has since been merged.
    const players = match.seats.map(({ playerId }) => playerId)
    const noShows = noShowsIn(chronicle)
    const winner = entrants.findIndex(({ playerId }) => playerId === players[result?.winner ?? -1])
    outcomes.set(matchId, {
      winner: winner < 0 ? null : winner,
      unattended: noShows.length > 0,
      ...(result?.by === 'deadline' && { overdue: true }),
    })
    if (binding.has(matchId)) for (const seat of noShows) absent.add(players[seat])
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
  return { draw: withOutcomes(draw, outcomes), gone, more: ended.length === DUELS_A_PASS }
}

/**
 * The duels not yet scored that no longer count. Each comes with the player who gave its series up,
 * or with null if it is to be called off.
 */
export async function forsakenIn(tx: Tx, tournament: StoredTournament, { rounds }: Draw) {
  const { id, status, entrants } = tournament
  const rows = await tx.tournamentDuel.findMany({
    where: { tournamentId: id, scored: false },
    select: { matchId: true },
  })
  const unscored = new Set(rows.map(({ matchId }) => matchId))
  const forsaken = new Map<string, string | null>()
  for (const { duels, verdict, entrants: seeds } of rounds.flat()) {
    const match = duels.at(-1)?.match
    if (!match || !unscored.has(match) || (!verdict && status !== 'cancelled')) continue
    const loser = seeds.find((seed) => seed !== verdict?.winner)
    const leaver = verdict && !verdict.corrected ? entrants[loser ?? -1] : null
    // An organiser's word costs nobody any rating.
    const spared = tournament.rated && leaver?.left === 'removed'
    forsaken.set(match, leaver && !spared ? leaver.playerId : null)
  }
  return forsaken
}
