import type { Core, Feature } from '../../core/core.ts'
import { readBlocks } from '../../core/players/blocks.ts'
import { block, conductJobs, handOverConduct, report } from './acts.ts'

/** Blocks and reports. */
export function conductFeature(core: Core): Feature {
  const { db } = core
  conductJobs(core)
  return {
    routes: {
      'GET /api/me/blocks': ({ caller }) => readBlocks(db, caller.id),
      async 'PUT /api/me/blocks/:id'({ caller, params }) {
        await block(core, caller, params.id)
        return readBlocks(db, caller.id)
      },
      async 'DELETE /api/me/blocks/:id'({ caller, params }) {
        await db.block.deleteMany({ where: { blockerId: caller.id, blockedId: params.id } })
        return readBlocks(db, caller.id)
      },
      'POST /api/reports': ({ caller, body, address }) =>
        report(core, { reporterId: caller.id, address }, body.player, body.note),
    },
    players: {
      keys: ['Block.blockerId', 'Block.blockedId', 'Report.subjectId', 'Report.reporterId'],
      include: { reportsMade: { select: { at: true, name: true, note: true } } },
      export: async (playerId) => ({ blocked: (await readBlocks(db, playerId)).players }),
      ban: async (tx, subjectId, banned) =>
        banned && tx.report.deleteMany({ where: { subjectId } }),
      async delete(tx, id) {
        await tx.block.deleteMany({ where: { blockedId: id } })
        await tx.report.deleteMany({ where: { OR: [{ subjectId: id }, { reporterId: id }] } })
      },
      merge: handOverConduct,
      idleGuest: { reportsMade: { none: { dismissed: false } } },
    },
  }
}
