import type { BaseSetup } from '@wandplay/rules'
import type { Referee } from '@wandplay/rules/match'
import type { Needs } from '../../core/core.ts'
import { DETAIL_COLUMNS } from '../../core/matches/details.ts'
import { noSuchMatch } from '../../core/matches/store.ts'
import { fromJson } from '../../platform/database/json.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import { writeRecord } from './tasks.ts'

/** A match's signed record, as JSON. */
export async function readRecord(
  { db, store }: Needs<'db' | 'store'>,
  asker: Asker,
  id: string,
  viewerId?: string,
) {
  const row = await db.match.findUnique({
    where: { id },
    omit: { chronicle: true },
    include: { seats: DETAIL_COLUMNS.seats, table: { select: { refereeId: true } } },
  })
  if (!row) throw noSuchMatch()
  if (!row.endedAt) {
    throw new Refusal('match.not_over', 'A duel has a record once it is over. Ask again then.')
  }
  const referee = fromJson<Referee | null>(row.referee) ?? undefined
  const { privateKey } = await db.signingKey.findFirstOrThrow()
  return store.chronicles.digest(asker, id, writeRecord, {
    id,
    discipline: row.discipline,
    rulesVersion: row.rulesVersion,
    setup: fromJson<BaseSetup>(row.setup),
    seed: row.seed,
    endedAt: row.endedAt.toISOString(),
    names: row.seats.map(({ characterName, player }) => characterName ?? player?.name),
    sides: row.seats.map(({ side }) => side),
    referee,
    partial: referee !== undefined && row.table?.refereeId !== viewerId,
    privateKey,
  })
}
