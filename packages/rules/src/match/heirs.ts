import type { Lock, Match } from './match.ts'

/** The same match, with each player's heir wherever the player was named. No rule reads an id. */
export function withHeirs(match: Match, heirs: ReadonlyMap<string, string>): Match {
  if (heirs.size === 0) return match
  const heirOf = (player: string) => heirs.get(player) ?? player
  const passOn = (lock: Lock | null) =>
    lock && lock !== 'missed' ? { ...lock, by: lock.by && heirOf(lock.by) } : lock
  const { charter, turn } = match
  const { referee } = charter
  return {
    ...match,
    charter: { ...charter, referee: referee && { ...referee, player: heirOf(referee.player) } },
    players: match.players.map((player) => player && heirOf(player)),
    rulings: match.rulings.map(({ ruling, ...made }) => ({
      ...made,
      ruling: ruling.type === 'hand-over' ? { ...ruling, player: heirOf(ruling.player) } : ruling,
    })),
    turn: turn && { ...turn, locks: turn.locks.map(passOn), shelved: turn.shelved.map(passOn) },
  }
}
