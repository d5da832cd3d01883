import { isFast } from '@wandplay/protocol'
import { afterOutage, withPeriod } from '@wandplay/rules/tournament'
import type { Needs } from '../../core/core.ts'
import { ABSENT_MS } from '../../core/matches/slow-clocks.ts'
import type { Tx } from '../../platform/database/database.ts'
import { followersOf, type StoredTournament, save } from './stored.ts'

/** How often a server notes that it is up. An outage is counted from the last note before it. */
export const NOTE_MS = 5000
/** If the server was away for longer, the entrants have gone, and would all be put out as absent. */
export const LONG_OUTAGE_MS = 15 * 60_000

/** A running tournament that was last kept before this has been through an outage. */
export const keptSince = ({ time, matches }: Needs<'time' | 'matches'>) =>
  new Date(Math.max(time.now() - ABSENT_MS, Math.min(matches.absentUntil, time.now())))

/** Passes over any with an outage, which stays on record until it is made good. */
export const noteUptime = (services: Needs<'db' | 'time' | 'matches'>) => services.db.$executeRaw`
  UPDATE "Tournament" SET "keptAt" = ${new Date(services.time.now())} WHERE id IN (
    SELECT id FROM "Tournament"
    WHERE status = 'running' AND ("keptAt" IS NULL OR "keptAt" >= ${keptSince(services)})
    FOR NO KEY UPDATE SKIP LOCKED
  )`

/**
 * Makes good an outage, and says whether there was one. A league takes it off its players' waiting,
 * and a long one pauses a tournament on a clock of seconds.
 */
export async function makeGood(
  tx: Tx,
  services: Needs<'time' | 'matches' | 'notices'>,
  tournament: StoredTournament,
) {
  const { id, status, clock, keptAt, pausedAt, deserted, draw } = tournament
  if (status !== 'running' || !draw || !keptAt || keptAt >= keptSince(services)) return false
  const outage = { from: keptAt.getTime(), until: services.time.now() }
  const now = new Date(outage.until)
  await save(tx, tournament, {
    keptAt: now,
    // A pause covers any outage within it.
    ...(draw.league &&
      !pausedAt && { draw: withPeriod(draw, (period) => afterOutage(period, outage)) }),
  })
  if (isFast(clock) && !deserted && outage.until - outage.from > LONG_OUTAGE_MS) {
    const logged = { at: outage.until, by: null, what: { kind: 'outage' } } as const
    await save(tx, tournament, { pausedAt: pausedAt ?? now, deserted: true, logged })
    await services.notices.send(tx, followersOf(tournament), { kind: 'paused', tournament: id })
  }
  return true
}
