import { wizardlyAnalyst } from '@wandplay/bots'
import { type Setup, wizardly } from '@wandplay/rules/wizardly'
import { LRUCache } from 'lru-cache'
import type { Needs } from '../../core/core.ts'
import { studiable } from '../../core/matches/store.ts'
import type { Prisma } from '../../generated/prisma/client.ts'
import { fromJson } from '../../platform/database/json.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import type { Task } from '../../platform/workers/task.ts'
import type { Past } from './tasks.ts'

const DUELS_STUDIED = 30
const DUELS_A_STEP = 5
const STUDIES_KEPT = 100

type Services = Needs<'db' | 'library' | 'pacer' | 'workers'>

/** The latest Wizardly Duels that were fought from these seats and can be studied, the latest first. */
export async function pastSeats({ db }: Needs<'db'>, where: Prisma.SeatWhereInput) {
  const seats = await db.seat.findMany({
    where: { ...where, match: { ...studiable(wizardly), endedBy: { not: 'abort' } } },
    select: { seat: true, match: { select: { id: true, setup: true, endedAt: true } } },
    orderBy: [
      // Listed duels have an index of their own.
      where.shownAt ? { shownAt: 'desc' } : { match: { endedAt: 'desc' } },
      { matchId: 'desc' },
      { seat: 'asc' },
    ],
    take: DUELS_STUDIED,
  })
  return seats.map(({ seat, match }) => ({ seat, ...match }))
}

type Seats = Awaited<ReturnType<typeof pastSeats>>

async function chroniclesOf({ db, pacer }: Services, asker: Asker, seats: Seats) {
  const ids = seats.map(({ id }) => id)
  const read = (some: readonly string[]) => db.$queryRaw<{ id: string; chronicle: string }[]>`
    SELECT id, chronicle::text AS chronicle FROM "Match" WHERE id = ANY (${some}::text[])`
  const rows = (await pacer.slices(asker, ids, DUELS_A_STEP, read)).flat()
  return seats.flatMap(({ id, seat }) =>
    rows.filter((row) => row.id === id).map((row) => ({ ...row, seat })),
  )
}

function valuesFor({ library }: Services, seats: Seats) {
  const variants = seats.flatMap(({ setup }) =>
    fromJson<Setup>(setup).rules.disgrace ? ['level', 'disgrace'] : 'level',
  )
  return Promise.all(
    [...new Set(variants)].map(async (variant): Promise<Past['values'][number]> => {
      const { values } = await library.fetch(wizardlyAnalyst, variant)
      return [variant, values]
    }),
  )
}

/** Runs a task over past duels in a thread. They never change, so it is run once for the same ones. */
export function studier<Output extends object>(services: Services, task: Task<Past, Output>) {
  const studies = new LRUCache<string, Output, [Asker, Seats]>({
    max: STUDIES_KEPT,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: [asker, seats] }) {
      // Before a thread is taken, since the solver may need one.
      const values = await valuesFor(services, seats)
      return services.workers.run(asker, task, async () => ({
        values,
        duels: await chroniclesOf(services, asker, seats),
      }))
    },
  })
  return (asker: Asker, seats: Seats) => {
    const key = JSON.stringify(seats.map(({ id, seat }) => [id, seat]))
    return studies.forceFetch(key, { context: [asker, seats] })
  }
}
