import {
  conduct,
  type Draw,
  isOver,
  type Period,
  pendingIn,
  periodIn,
  withDuels,
} from '@wandplay/rules/tournament'
import type { Needs } from '../../core/core.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { Compute } from '../../platform/workers/workers.ts'
import { crown } from './champion.ts'
import { beginDuels } from './duels.ts'
import { keepDeadline } from './fixtures.ts'
import { forsakenIn, score } from './scoring.ts'
import { followersOf, type StoredTournament, save } from './stored.ts'
import { pairRound } from './tasks.ts'

/** How soon to look again at a duel that the server has to end, in case that fails. */
export const LOOSE_END_MS = 20_000

/** How soon to look again at a series that waits for another rated duel to end. */
export const HELD_MS = 3000

/**
 * Does all that a tournament is due once it has started. Gives the duels that it began, and
 * those that must be ended, and whether another pass is due.
 */
export async function progress(
  tx: Tx,
  services: Needs<'time' | 'newMatches' | 'notices'>,
  tournament: StoredTournament,
  before: Draw,
  compute: Compute,
) {
  const now = services.time.now()
  const running = tournament.status === 'running'
  const paused = tournament.pausedAt !== null
  const scored = await score(tx, tournament, before)
  const pair = (draw: Draw, gone: ReadonlySet<number>) =>
    compute(pairRound, { draw, gone: [...gone] })
  // Only with every result in, or one who has won and then left would lose by walkover.
  const conducting = running && !scored.more
  const conducted = conducting
    ? conduct(scored.draw, scored.gone, now, { pair, paused })
    : scored.draw

  const pending = running && !paused ? pendingIn(conducted) : []
  const due = pending.filter(({ nextAt }) => nextAt !== null && nextAt <= now)
  const { begun, held } = await beginDuels(tx, services, tournament, due)

  const over = conducting && isOver(conducted, scored.gone, paused)
  const goesOn = running && !over
  const played = withDuels(conducted, begun, held)
  const kept = goesOn ? await keepDeadline(tx, services, tournament, played) : { draw: played }
  const { draw, overdue = new Map<string, Period>(), nextAt } = kept
  const forsaken = await forsakenIn(tx, tournament, draw)

  const waits = pending.flatMap((series) =>
    begun.has(series) || held.has(series) ? [] : (series.nextAt ?? []),
  )
  if (held.size > 0) waits.push(now + HELD_MS)
  if (nextAt) waits.push(nextAt)
  if (scored.more) waits.push(now)
  if (forsaken.size + overdue.size > 0) waits.push(now + LOOSE_END_MS)
  const deadline = goesOn && !paused && periodIn(draw)?.deadline
  await save(tx, tournament, {
    draw,
    dueAt: waits.length > 0 ? new Date(Math.min(...waits)) : null,
    deadline: deadline ? new Date(deadline) : null,
  })
  if (over) await conclude(tx, services, tournament, draw)
  const more = due.length > begun.size + held.size || scored.more
  return { calls: [...begun.values()], forsaken, overdue, more }
}

async function conclude(
  tx: Tx,
  { time, notices }: Needs<'time' | 'notices'>,
  tournament: StoredTournament,
  draw: Draw,
) {
  await save(tx, tournament, { status: 'over', endedAt: new Date(time.now()), pausedAt: null })
  await crown(tx, tournament, draw)
  await notices.send(tx, followersOf(tournament), { kind: 'concluded', tournament: tournament.id })
}
