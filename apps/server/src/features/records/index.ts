import { fingerprintOf } from '@wandplay/rules/proof'
import type { Core, Feature } from '../../core/core.ts'
import { seatedIn } from '../../core/matches/origin.ts'
import { readRecord } from './record.ts'
import { ensureSigningKey, readSigningKey } from './signing-key.ts'

/** The signed records of finished matches. */
export function recordsFeature(core: Core): Feature {
  const { db } = core
  return {
    routes: {
      'GET /api/matches/:id/record': ({ params, caller, asker }) =>
        readRecord(core, asker, params.id, caller?.id),
      async 'GET /api/key'() {
        const { publicKey } = await readSigningKey(db)
        return { publicKey, fingerprint: fingerprintOf(publicKey) }
      },
    },
    players: {
      keys: [],
      async export(playerId, asker) {
        const matches = await db.match.findMany({
          where: { OR: [seatedIn(playerId), { table: { refereeId: playerId } }] },
          select: { id: true, status: true },
          orderBy: { createdAt: 'asc' },
        })
        const idsOf = (over: boolean) =>
          matches.filter(({ status }) => (status === 'over') === over).map(({ id }) => id)
        async function* records() {
          for (const id of idsOf(true)) yield readRecord(core, asker, id, playerId)
        }
        return { unfinished: idsOf(false), records: records() }
      },
    },
    start: () => ensureSigningKey(db),
  }
}
