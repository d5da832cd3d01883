import type { View } from '@wandplay/protocol'
import { REFEREE, toldApart } from '@wandplay/rules'
import { announcementsOf, type Match, roundViewOf, seedHashOf } from '@wandplay/rules/match'
import { type MatchDetails, statusOf } from './details.ts'
import { forSending } from './rounds.ts'

export interface ShownMatch {
  match: Match
  details: MatchDetails
  /** Seats that count as absent, though their players are looking. */
  engaged?: readonly number[]
}

export function seatOf({ players, charter }: Match, player: { id: string } | null): number | null {
  if (player && player.id === charter.referee?.player) return REFEREE
  const seat = player ? players.indexOf(player.id) : -1
  return seat < 0 ? null : seat
}

/** Lists what one viewer may see. All that is secret comes through `roundViewOf`. */
export function viewOf(
  { match, details }: ShownMatch,
  seat: number | null,
  moment: Pick<View, 'watchers' | 'absent' | 'time'>,
): Omit<View, 'url'> {
  return {
    id: match.charter.id,
    origin: details.origin,
    discipline: match.charter.discipline.id,
    rulesVersion: match.charter.discipline.version,
    seedHash: seedHashOf(match.charter.seed),
    status: statusOf(match),
    seat: seat === REFEREE ? null : seat,
    // A node that is catching up has read the rows of reinforcements before their entries.
    seats: details.seats.slice(0, match.players.length),
    clock: details.clock,
    listed: details.listed,
    perks: details.perks,
    posted: details.posted,
    invited: details.invited,
    stakes: details.stakes,
    table: details.table && {
      ...details.table,
      realDice: match.charter.referee?.realDice ?? false,
      peeks: match.charter.referee?.peeks ?? false,
      rulings: announcementsOf(
        match,
        seat === REFEREE,
        toldApart(details.seats.map(({ character }) => character ?? '')),
      ),
    },
    tournament: details.tournament,
    rematch: details.rematch,
    opening: match.opening,
    rounds: forSending(match.rounds),
    scene: match.scene,
    ...moment,
    ...roundViewOf(match, seat),
  }
}
