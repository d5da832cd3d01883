import type { Core, Feature } from '../../core/core.ts'
import { accountNamed, personWithId, retireName } from '../../core/players/names.ts'
import { ban, actorOf as by, grantDiploma, readActs, rename, voidMatch } from './acts.ts'
import { dismissReports, readReports } from './reports.ts'

/** What administrators do, and its log. */
export function adminFeature(core: Core): Feature {
  const { db } = core

  return {
    routes: {
      'POST /api/admin/players/:name/diploma': (call) =>
        grantDiploma(core, by(call), call.params.name, call.body.rank),
      'POST /api/admin/players/:name/name': async (call) =>
        rename(core, by(call), (await accountNamed(db, call.params.name)).player, call.body.name),
      'POST /api/admin/players/:name/ban': (call) =>
        ban(core, by(call), call.params.name, call.body.banned),
      'POST /api/admin/matches/:id/void': (call) => voidMatch(core, by(call), call.params.id),
      'GET /api/admin/acts': ({ query }) => readActs(db, query.page),
      'GET /api/admin/reports': ({ query }) => readReports(db, query.page),
      'POST /api/admin/reports/:id/name': async (call) =>
        rename(core, by(call), await personWithId(db, call.params.id), call.body.name),
      'POST /api/admin/reports/:id/dismiss': (call) => dismissReports(db, by(call), call.params.id),
    },
    players: {
      keys: ['AdminAct.adminId', 'AdminAct.subjectId', 'FormerName.playerId'],
      include: { actsBorne: { select: { at: true, act: true, detail: true, reason: true } } },
      // Their old names go too.
      async delete(tx, subjectId) {
        await tx.adminAct.updateMany({
          where: { subjectId, act: 'rename' },
          data: { detail: null },
        })
        await tx.formerName.deleteMany({ where: { playerId: subjectId } })
      },
      async merge(tx, guestId, playerId) {
        await tx.adminAct.updateMany({
          where: { subjectId: guestId },
          data: { subjectId: playerId },
        })
        const theirs = { where: { playerId: guestId } }
        for (const { name } of await tx.formerName.findMany(theirs))
          await retireName(tx, playerId, name)
        await tx.formerName.deleteMany(theirs)
      },
      idleGuest: { actsBorne: { none: {} } },
    },
  }
}
