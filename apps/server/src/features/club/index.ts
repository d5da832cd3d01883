import type { ClubSettings } from '@wandplay/protocol'
import type { Core, Feature } from '../../core/core.ts'
import { stateOfWebhook } from '../webhook/herald.ts'
import { changeClub, invitationLink, readClub, storedClub } from './club.ts'

/** The server's own name and pinned notice, and who may sign up. */
export function clubFeature(core: Core): Feature {
  const { db } = core
  async function readSettings(linkBase: string): Promise<ClubSettings> {
    const { name, notice, invitation: code } = await storedClub(db)
    const invitation = code && invitationLink(linkBase, code)
    return {
      name,
      notice,
      byInvitation: code !== null,
      invitation,
      webhook: await stateOfWebhook(core),
    }
  }
  return {
    routes: {
      'GET /api/club': () => readClub(db),
      'GET /api/admin/club': ({ linkBase }) => readSettings(linkBase),
      async 'PATCH /api/admin/club'({ caller, body, linkBase }) {
        await changeClub(db, caller.id, body)
        return readSettings(linkBase)
      },
      async 'POST /api/admin/club/invitation'({ caller, linkBase }) {
        await changeClub(db, caller.id, {}, true)
        return readSettings(linkBase)
      },
    },
  }
}
