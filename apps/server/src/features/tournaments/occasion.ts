import type { Player } from '@wandplay/protocol'
import { seatedIn } from '../../core/matches/origin.ts'
import type { Tx } from '../../platform/database/database.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { TournamentNeeds } from './scheduler.ts'
import type { StoredTournament } from './stored.ts'

/** A player's act on a tournament, under its lock. */
export interface Occasion {
  tx: Tx
  services: TournamentNeeds
  tournament: StoredTournament
  player: Player
}

export const refused = (message: string) => new Refusal('tournament.refused', message)

export function assertUnfinished({ status }: StoredTournament) {
  if (status === 'over') throw refused('This tournament is over.')
  if (status === 'cancelled') throw refused('This tournament was called off.')
}

/** Nobody may call off a rated duel of their own once it has shown how it is going. */
export async function assertNoOwnStake({ tx, tournament, player }: Occasion, leaver = player.id) {
  const own = await tx.match.count({
    where: {
      fixture: { tournamentId: tournament.id },
      status: 'playing',
      ratedLeft: { not: null },
      entries: { some: { round: { gt: 1 } } },
      AND: [seatedIn(player.id), seatedIn(leaver)],
    },
  })
  if (own > 0) throw refused('That would call off your own rated duel. Finish or resign it first.')
}
