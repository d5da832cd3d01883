import type { Player, Tournament } from '@wandplay/protocol'
import type { Series } from '@wandplay/rules/tournament'

/** The viewer's seed, or null if they have not entered. */
export function seedOf({ entrants }: Tournament, player: Player | null | undefined) {
  const seed = entrants.findIndex((entrant) => entrant.player.id === player?.id)
  return seed < 0 ? null : seed
}

export const liveDuelOf = ({ duels, verdict }: Series) =>
  verdict ? undefined : duels.find(({ outcome }) => !outcome)?.match

export const seriesOf = ({ rounds }: Tournament, seed: number) =>
  rounds.at(-1)?.find(({ entrants }) => entrants.includes(seed))

/** Whether one who is not in it, or no longer, could still play a round. */
export const hasRoundsToCome = ({ status, format, rounds, roundCount }: Tournament) =>
  status === 'running' && format !== 'knockout' && rounds.length !== roundCount

export function isKnockedOut(tournament: Tournament, seed: number) {
  if (tournament.format !== 'knockout' || tournament.rounds.length === 0) return false
  const series = seriesOf(tournament, seed)
  return !series || (series.verdict !== null && series.verdict.winner !== seed)
}
