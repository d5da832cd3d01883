import type { Ending } from '../../core/matches/origin.ts'
import type { Tx } from '../../platform/database/database.ts'
import { Outage } from '../../platform/runtime/refusal.ts'

/** A duel that ended in a season's last moment has this long to reach the ledger. */
export const CLOSING_MS = 1000

/**
 * Refuses a result that comes too late for its season's table, and would count in none. The duel
 * then ends anew, as after any outage. Needs a share of the ladder's lock, which a closing waits for.
 */
export async function refuseIfTooLate(tx: Tx, endings: readonly Ending[], now: number) {
  const closedUpTo = now - CLOSING_MS
  for (const { match, last } of endings.filter(({ last }) => last.at < closedUpTo)) {
    const at = new Date(last.at)
    const where = {
      discipline: match.charter.discipline.id,
      startsAt: { lte: at },
      endsAt: { gt: at, lte: new Date(closedUpTo) },
    }
    if ((await tx.season.count({ where })) > 0) throw new Outage()
  }
}
