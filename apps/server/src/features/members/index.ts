import type { Core, Feature } from '../../core/core.ts'
import { readMember, readMembers } from './members.ts'

/** The list of accounts, and who of them is online. */
export function membersFeature(core: Core): Feature {
  const { db, news, online } = core
  news.compare('members', async () => [
    await db.player.findMany({ where: online.shown, select: { id: true }, orderBy: { id: 'asc' } }),
  ])
  return {
    routes: {
      'GET /api/members': ({ caller, query }) => readMembers(core, caller, query),
      'GET /api/members/:name': ({ caller, params }) => readMember(core, caller, params.name),
      'GET /api/me/presence': async ({ caller: { id } }) => ({
        hidden: (await db.player.count({ where: { id, hidesPresence: true } })) > 0,
      }),
      async 'PUT /api/me/presence'({ caller: { id }, body }) {
        await db.player.updateMany({ where: { id }, data: { hidesPresence: body.hidden } })
        return body
      },
    },
  }
}
