import type { Match } from '@wandplay/rules/match'
import type { Cluster } from '../cluster/cluster.ts'
import { playerRoom } from '../players/sessions.ts'
import type { Io } from '../sockets/socket-server.ts'
import { isAlone, isBuiltIn } from './built-ins.ts'
import { isSlowMatch } from './slow-turns.ts'

/** Those in its seats, and its game master, who need not have one. */
const partiesTo = ({ players, charter }: Match) =>
  charter.referee ? [...players, charter.referee.player] : players

/** Whether its players come and go between moves, and would want to be called back. */
const isUnhurried = (match: Match) =>
  isSlowMatch(match) || (match.charter.clock === null && !isAlone(partiesTo(match)))

/** Tells players who are elsewhere on the site to look at their list of duels. */
export class Nudges {
  constructor(
    private readonly io: Io,
    private readonly cluster: Cluster,
    /** The room of the sockets that follow a match from a seat, and so know already. */
    private readonly floorOf: (match: string) => string,
  ) {
    cluster.hear('turned', ([match, player]) => this.sendHere(match, player))
  }

  /** Costs a duel on a clock of seconds nothing. One who has just lost a seat is told too. */
  changed(match: Match, before = match) {
    if (!isUnhurried(match)) return
    for (const player of new Set([...partiesTo(match), ...before.players])) this.send(match, player)
  }

  /** One player's act has put the others on the clock. */
  begun(match: Match, by: string) {
    if (isUnhurried(match)) return this.changed(match)
    const { adapter, sockets } = this.io.sockets
    const floor = [...(adapter.rooms.get(this.floorOf(match.charter.id)) ?? [])]
    const present = [by, ...floor.map((id) => sockets.get(id)?.data.player?.id)]
    for (const player of match.players) {
      if (player && !present.includes(player)) this.send(match, player)
    }
  }

  private send({ charter }: Match, player: string | null) {
    if (player === null || isBuiltIn(player)) return
    this.cluster.tell('turned', [charter.id, player])
    this.sendHere(charter.id, player)
  }

  private sendHere(match: string, player: string) {
    this.io.local.to(playerRoom(player)).except(this.floorOf(match)).emit('turn', { match })
  }
}
