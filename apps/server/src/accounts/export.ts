import { forgeSchema, playerSchema, recordSchema } from '@wandplay/protocol'
import * as z from 'zod'
import { readBlocks } from '../conduct/blocks.ts'
import { forgeOf } from '../forge/hero.ts'
import { readRecord } from '../matches/record.ts'
import type { Services } from '../services.ts'
import { tablesOf } from '../tables/view.ts'
import type { Asker } from '../workers/fair-queue.ts'

/** The outline of an export, for the OpenAPI document. */
export const EXPORT = z.looseObject({
  player: z.looseObject({ id: z.string(), name: z.string() }),
  ratingChanges: z.array(z.unknown()),
  forge: forgeSchema,
  blocked: z.array(playerSchema),
  tables: z.array(z.unknown()),
  unfinished: z.array(z.string()).describe('The ids of matches.'),
  records: z.array(recordSchema),
})

/** All that is kept about a player, as JSON text in pieces, since the records may be many. */
export async function* exportPlayer(services: Services, asker: Asker, playerId: string) {
  const { db } = services
  const player = await db.player.findUniqueOrThrow({
    where: { id: playerId },
    include: {
      account: { select: { admin: true, diploma: true, abortsInRow: true, ratings: true } },
      organised: { select: { id: true, name: true, status: true } },
      entries: { omit: { id: true, playerId: true } },
      kits: { omit: { playerId: true } },
      reportsMade: { select: { at: true, name: true, note: true } },
      sessions: { select: { createdAt: true, label: true, seenAt: true } },
      actsBorne: { select: { at: true, act: true, detail: true, reason: true } },
    },
  })
  const changes = await db.ratingChange.findMany({ where: { playerId }, orderBy: { id: 'asc' } })
  const matches = await db.match.findMany({
    where: { OR: [{ seats: { some: { playerId } } }, { table: { refereeId: playerId } }] },
    select: { id: true, status: true },
    orderBy: { createdAt: 'asc' },
  })
  const idsOf = (over: boolean) =>
    matches.filter(({ status }) => (status === 'over') === over).map(({ id }) => id)

  yield `{"player":${JSON.stringify(player)},\n"ratingChanges":${JSON.stringify(changes)},\n`
  yield `"forge":${JSON.stringify(await forgeOf(db, playerId))},\n`
  yield `"blocked":${JSON.stringify((await readBlocks(db, playerId)).players)},\n`
  let comma = ''
  yield '"tables":['
  for await (const table of tablesOf(services, asker, playerId)) {
    yield comma + table
    comma = ','
  }
  yield '],\n'
  yield `"unfinished":${JSON.stringify(idsOf(false))},\n"records":[`
  for (const [index, id] of idsOf(true).entries()) {
    yield index > 0 ? ',\n' : '\n'
    yield await readRecord(services, asker, id, playerId)
  }
  yield ']}\n'
}
