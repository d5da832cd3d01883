import type { Needs } from '../../core/core.ts'
import type { Season } from '../../generated/prisma/client.ts'
import { sharedReader } from '../../platform/workers/shared.ts'
import { endOfLedger, endOfLedgerSince } from '../ladder/ledger.ts'
import { CLOSING_MS } from './closing.ts'
import { countSeason, storeCount } from './count.ts'
import { follow } from './following.ts'
import { lockCalendar } from './stored.ts'
import { freeze, tellHonours } from './trophies.ts'

export type SeasonNeeds = Needs<'db' | 'time' | 'pacer' | 'workers' | 'outbox' | 'notices'>

async function catchUp(services: SeasonNeeds, season: Season) {
  const { db } = services
  const last = await endOfLedgerSince(db, season.countedTo)
  if (last === season.countedTo) return true
  const count = await countSeason(services, season, last)
  return db.$transaction((tx) => storeCount(tx, season, count))
}

/** The last count, the trophies, the notices and the next season are one transaction, so each is once. */
async function close(services: SeasonNeeds, season: Season) {
  const { db, outbox, time } = services
  const count = await countSeason(services, season, await endOfLedger(db))
  return outbox.transaction(async (tx) => {
    await lockCalendar(tx)
    if (!(await storeCount(tx, season, count))) return false
    const data = { closedAt: new Date(time.now()) }
    const closed = await tx.season.update({ where: { id: season.id }, data })
    await tellHonours(tx, services, closed, 'archived', await freeze(tx, closed))
    if (closed.repeats) await follow(tx, closed)
    return true
  })
}

/**
 * Gives a way to bring every season that has begun up to date with the ledger and the clock. Any node
 * may do that at any time: of two that count at once, one stores its count and the other looks again.
 */
export function seasonKeeper(services: SeasonNeeds) {
  const { db, time } = services
  return sharedReader(async () => {
    for (let again = true; again; ) {
      again = false
      const now = time.now()
      const where = { closedAt: null, startsAt: { lte: new Date(now) } }
      for (const season of await db.season.findMany({ where })) {
        const isDue = Number(season.endsAt) + CLOSING_MS <= now
        const stored = await (isDue ? close : catchUp)(services, season)
        // The season that follows has begun too.
        again ||= isDue || !stored
      }
    }
  })
}
