import { isFast } from '@wandplay/protocol'
import { type BaseSetup, disciplineById } from '@wandplay/rules'
import { type Series, seatingOf } from '@wandplay/rules/tournament'
import type { Needs } from '../../core/core.ts'
import type { Terms } from '../../core/matches/charter.ts'
import type { Tx } from '../../platform/database/database.ts'
import { fromJson } from '../../platform/database/json.ts'
import { lockDuelists } from '../ladder/duelists.ts'
import { DUELS_A_PASS } from './scoring.ts'
import type { StoredTournament } from './stored.ts'

/** How long a duel waits for one whose clock is running in another rated duel. Then it is played unrated. */
export const PATIENCE_MS = 10 * 60_000

type Services = Needs<'newMatches' | 'notices' | 'time'>

async function beginDuel(
  tx: Tx,
  { newMatches, notices }: Services,
  tournament: StoredTournament,
  players: string[],
  rated: boolean,
) {
  const { id: tournamentId, clock, listed, perks } = tournament
  const terms: Terms = {
    discipline: disciplineById(tournament.discipline, tournament.rulesVersion),
    setup: fromJson<BaseSetup>(tournament.setup),
    clock,
    listed,
    perks,
    origin: 'tournament',
    level: !perks,
    rated,
  }
  const match = await newMatches.pair(tx, { terms, players })
  await tx.tournamentDuel.createMany({ data: { matchId: match, tournamentId } })
  await notices.send(tx, players, { kind: 'called', tournament: tournamentId, match })
  return match
}

/** Begins the next duels of a few of these series, and says whom any others are held up by. */
export async function beginDuels(
  tx: Tx,
  services: Services,
  tournament: StoredTournament,
  due: readonly Series[],
) {
  const playerAt = (seed: number) => tournament.entrants[seed]?.playerId ?? ''
  const players = due.flatMap((series) => seatingOf(series).map(playerAt))
  // All at once, and so in the order that everyone else locks them in.
  const accounts = tournament.rated && due.length > 0 ? await lockDuelists(tx, players) : null
  // One who has just been banned, or has deleted their account, is about to leave the tournament.
  const eligible = new Map([...(accounts ?? [])].filter(([, { banned }]) => !banned))
  const isEngaged = (seed: number) =>
    isFast(tournament.clock) && Boolean(eligible.get(playerAt(seed))?.ladderMatchId)

  const begun = new Map<Series, string>()
  const held = new Map<Series, number[]>()
  for (const series of due) {
    const seeds = seatingOf(series)
    const engaged = seeds.filter(isEngaged)
    if (engaged.length > 0 && services.time.now() < Number(series.nextAt) + PATIENCE_MS) {
      held.set(series, engaged)
    } else if (begun.size < DUELS_A_PASS) {
      const rated = engaged.length === 0 && seeds.every((seed) => eligible.has(playerAt(seed)))
      begun.set(series, await beginDuel(tx, services, tournament, seeds.map(playerAt), rated))
    }
  }
  return { begun, held }
}
