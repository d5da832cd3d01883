import { type BaseSetup, disciplineById } from '@wandplay/rules'
import {
  championOf,
  conduct,
  type Draw,
  pendingIn,
  type Series,
  seatingOf,
  withDuels,
} from '@wandplay/rules/tournament'
import type { Needs } from '../../core/core.ts'
import type { Terms } from '../../core/matches/charter.ts'
import type { Tx } from '../../platform/database/database.ts'
import { asJson, fromJson } from '../../platform/database/json.ts'
import type { Compute } from '../../platform/workers/workers.ts'
import { DUELS_A_PASS, score, unscoredIn } from './scoring.ts'
import { followersOf, removedFrom, type StoredTournament } from './stored.ts'
import { pairRound } from './tasks.ts'

/** How soon to look again at a duel that no series waits on, whose resignation may have failed. */
export const LOOSE_END_MS = 20_000

async function beginDuel(
  tx: Tx,
  { newMatches, notices }: Needs<'newMatches' | 'notices'>,
  tournament: StoredTournament,
  series: Series,
) {
  const { id: tournamentId, clock, listed, perks, entrants } = tournament
  const discipline = disciplineById(tournament.discipline, tournament.rulesVersion)
  const players = seatingOf(series).flatMap((seed) => entrants[seed]?.playerId ?? [])
  const setup = fromJson<BaseSetup>(tournament.setup)
  const terms: Terms = {
    discipline,
    setup,
    clock,
    listed,
    perks,
    origin: 'tournament',
    level: !perks,
  }
  const match = await newMatches.pair(tx, { terms, players })
  await tx.tournamentDuel.createMany({ data: { matchId: match, tournamentId } })
  await notices.send(tx, players, { kind: 'called', tournament: tournamentId, match })
  return match
}

/**
 * Does all that a tournament is due once it has started. Gives the duels that it began, and
 * those that must be resigned, with who for, and whether another pass is due.
 */
export async function progress(
  tx: Tx,
  services: Needs<'time' | 'newMatches' | 'notices'>,
  tournament: StoredTournament,
  before: Draw,
  compute: Compute,
) {
  const { id, entrants } = tournament
  const now = services.time.now()
  const running = tournament.status === 'running'
  const scored = await score(tx, tournament, before)
  const pair = (draw: Draw, gone: ReadonlySet<number>) =>
    compute(pairRound, { draw, gone: [...gone] })
  // Only with every result in, or one who has won and then left would lose by walkover.
  const conducted =
    running && !scored.more ? conduct(scored.draw, scored.gone, now, pair) : scored.draw

  const pending = running ? pendingIn(conducted) : []
  const due = pending.filter(({ nextAt }) => nextAt !== null && nextAt <= now)
  const begun = new Map<Series, string>()
  for (const series of due.slice(0, DUELS_A_PASS)) {
    begun.set(series, await beginDuel(tx, services, tournament, series))
  }

  const draw = withDuels(conducted, begun)
  const waits = pending.flatMap((series) => (begun.has(series) ? [] : (series.nextAt ?? [])))
  if (scored.more) waits.push(now)
  const { any, forsaken } = await unscoredIn(tx, tournament, draw)
  if (running ? forsaken.size > 0 : any) waits.push(now + LOOSE_END_MS)
  const champion = () => entrants[championOf(draw, removedFrom(entrants)) ?? -1]?.playerId
  const over = running && pending.length === 0
  await tx.tournament.updateMany({
    where: { id },
    data: {
      draw: asJson(draw),
      dueAt: waits.length > 0 ? new Date(Math.min(...waits)) : null,
      ...(over && { status: 'over', endedAt: new Date(now), winnerId: champion() }),
    },
  })
  if (over)
    await services.notices.send(tx, followersOf(tournament), { kind: 'concluded', tournament: id })
  return { calls: [...begun.values()], forsaken, more: due.length > DUELS_A_PASS || scored.more }
}
