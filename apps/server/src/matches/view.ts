import type { View } from '@wandplay/protocol'
import { type Match, seedHashOf, standingOf } from '@wandplay/rules/match'
import { type Billing, statusOf } from './billing.ts'

export interface Showing {
  match: Match
  billing: Billing
}

export function seatOf({ players }: Match, player: { id: string } | null): number | null {
  const seat = player ? players.indexOf(player.id) : -1
  return seat < 0 ? null : seat
}

/** Lists what one viewer may see. All that is secret comes through `standingOf`. */
export function viewOf(
  { match, billing }: Showing,
  seat: number | null,
  moment: { watchers: number; time: number },
): Omit<View, 'url'> {
  return {
    id: match.charter.id,
    discipline: match.charter.discipline.id,
    seedHash: seedHashOf(match.charter.seed),
    status: statusOf(match),
    seat,
    seats: billing.seats,
    clock: billing.clock,
    listed: billing.listed,
    perks: billing.perks,
    invited: billing.invited,
    stakes: billing.stakes,
    rematch: billing.rematch,
    opening: match.opening,
    rounds: match.rounds,
    scene: match.scene,
    ...moment,
    ...standingOf(match, seat),
  }
}
