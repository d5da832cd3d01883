import type { Needs } from '../../core/core.ts'
import { Prisma } from '../../generated/prisma/client.ts'
import { inBatches } from '../../platform/database/batches.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'

export const OPEN_MATCHES_PER_ADDRESS = 500

/** Gives what a new match counts against. Only today's count, or a school would fill up in a term. */
export function addressLimit({ sql, time, settings }: Needs<'sql' | 'time' | 'settings'>) {
  const unfinishedFrom = inBatches(async (addresses: string[]) => {
    const rows = await sql<{ address: string; count: number }>(Prisma.sql`
      SELECT "hostAddress" AS address, count(*)::int FROM "Match"
      WHERE "hostAddress" = ANY (${addresses}::text[])
        AND "createdAt" > ${new Date(time.now() - DAY_MS)}
      GROUP BY "hostAddress"`)
    const counts = new Map(rows.map(({ address, count }) => [address, count]))
    return addresses.map((address) => counts.get(address) ?? 0)
  })

  return async (address: string) => {
    if (!settings.WANDPLAY_RATE_LIMITS) return undefined
    const open = await unfinishedFrom(address)
    if (open < OPEN_MATCHES_PER_ADDRESS) return address
    const message = `Your address has ${open} unfinished duels from today. Finish or resign some.`
    throw new Refusal('limit.matches', message)
  }
}
