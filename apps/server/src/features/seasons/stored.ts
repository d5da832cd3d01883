import type { Season } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { advisoryLock } from '../../platform/database/sql.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'

const CALENDAR_LOCK = 0x5ea50

/** Seasons are set, changed and closed one at a time, so that no two overlap. No duel takes it. */
export const lockCalendar = (tx: Tx) => tx.$executeRawUnsafe(advisoryLock(CALENDAR_LOCK))

export const noSuchSeason = () =>
  new Refusal('season.not_found', 'There is no such season. Check the link.')

export async function seasonWithId(db: Tx, id: string) {
  const season = await db.season.findUnique({ where: { id } })
  if (!season) throw noSuchSeason()
  return season
}

export type Span = Pick<Season, 'id' | 'discipline' | 'startsAt' | 'endsAt'>

/** The first other season of its discipline that shares any of its time. */
export const overlapping = (db: Tx, { id, discipline, startsAt, endsAt }: Span) =>
  db.season.findFirst({
    where: { id: { not: id }, discipline, startsAt: { lt: endsAt }, endsAt: { gt: startsAt } },
    orderBy: { startsAt: 'asc' },
  })
