import type { Entry, Match } from '@wandplay/rules/match'
import type { News } from '../../platform/cluster/news.ts'
import type { Io } from '../../platform/sockets/socket-server.ts'
import { isAlone, isBuiltIn } from './built-ins.ts'
import type { Presence } from './presence.ts'
import { isSlowMatch } from './slow-turns.ts'

/** Those in its seats, and its game master, who need not have one. */
export const partiesTo = ({ players, charter }: Match) =>
  charter.referee ? [...players, charter.referee.player] : players

/** Whether its players come and go between moves, and would want to be called back. */
export const isUnhurried = (match: Match) =>
  isSlowMatch(match) || (match.charter.clock === null && !isAlone(partiesTo(match)))

/** Tells players who are elsewhere on the site to look at their list of duels. */
export class TurnHints {
  constructor(
    private readonly io: Io,
    private readonly news: News,
    /** The room of the sockets that follow a match from a seat, and so know already. */
    private readonly floorOf: (match: string) => string,
    private readonly presence: Presence,
  ) {}

  /** Costs a duel on a clock of seconds nothing. One who has just lost a seat is told too. */
  changed(match: Match, before = match) {
    if (isUnhurried(match)) this.send(match, [...partiesTo(match), ...before.players])
  }

  /** A duel has begun, or its clock has. Whoever caused that knows. */
  begun(match: Match, by?: string) {
    if (isUnhurried(match)) return this.changed(match)
    const { adapter, sockets } = this.io.sockets
    const floor = [...(adapter.rooms.get(this.floorOf(match.charter.id)) ?? [])]
    const present = [by, ...floor.map((id) => sockets.get(id)?.data.player?.id)]
    const absent = match.players.filter(
      (player) =>
        player && !present.includes(player) && !this.presence.has(match.charter.id, player),
    )
    this.send(match, absent)
  }

  /** Those whom a duel waits for hear of each round and of the end, unless it was their own doing. */
  wentOn(match: Match, before: Match, entry: Entry, absent: readonly number[]) {
    if (!match.result && match.rounds === before.rounds) return
    const others = absent.filter((seat) => !('seat' in entry) || seat !== entry.seat)
    this.send(
      match,
      others.map((seat) => match.players[seat] ?? null),
    )
  }

  send({ charter: { id } }: Match, players: readonly (string | null)[]) {
    const people = players.flatMap((player) => (player && !isBuiltIn(player) ? player : []))
    this.news.tell(people, 'turn', { match: id }, [this.floorOf(id)])
  }
}
