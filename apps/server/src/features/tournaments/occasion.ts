import type { Player } from '@wandplay/protocol'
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
