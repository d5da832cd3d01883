import type { Db, Tx } from '../../platform/database/database.ts'
import { lockLadder } from './ratings.ts'

// For those who follow the ledger from outside a duel's ending. Unrelated results commit in any order,
// so these give an id at or below which no entry can still appear.

const lastEntry = async (db: Tx) =>
  (await db.ratingChange.aggregate({ _max: { id: true } }))._max.id ?? 0

/** Waits for the results that are being stored, and holds up others for just that long. */
export const endOfLedger = (db: Db) =>
  db.$transaction(async (tx) => {
    await lockLadder(tx)
    return lastEntry(tx)
  })

/** More than this are not worth counting. */
const MOST_COUNTED = 10_000

/** The same for one who has read up to `read`. It takes no lock unless an id since then is missing. */
export async function endOfLedgerSince(db: Db, read: number) {
  const last = await lastEntry(db)
  if (last <= read) return read
  const where = { id: { gt: read, lte: last } }
  const isWhole =
    last - read <= MOST_COUNTED && (await db.ratingChange.count({ where })) === last - read
  return isWhole ? last : endOfLedger(db)
}
