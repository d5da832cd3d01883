import type { Club, ClubChanges } from '@wandplay/protocol'
import type { Db, Tx } from '../../platform/database/database.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'

const THE_CLUB = { id: 1 }
const UNSET = { name: null, notice: null, invitation: null }

export const storedClub = async (db: Tx) => (await db.club.findUnique({ where: THE_CLUB })) ?? UNSET

export async function readClub(db: Tx): Promise<Club> {
  const { name, notice, invitation } = await storedClub(db)
  return { name, notice, byInvitation: invitation !== null }
}

/** The code follows a `#`, which a browser sends to no server, so no log or Referer can hold it. */
export const invitationLink = (base: string, code: string) => `${base}/signup#invitation=${code}`

/** People paste the link with whatever stood around it, so the code need only be in what they typed. */
export async function assertInvited(db: Tx, typed = '') {
  const { invitation } = await storedClub(db)
  if (invitation === null || typed.includes(invitation)) return
  throw new Refusal(
    'account.not_invited',
    typed.trim()
      ? 'That invitation is cut short, or has been replaced. Ask the club for its link.'
      : 'Signing up here takes an invitation. Ask the club for its link.',
  )
}

/** With `renew`, a new invitation link is made even if there is one. Logs only what has changed. */
export function changeClub(db: Db, adminId: string, changes: ClubChanges, renew = false) {
  return db.$transaction(async (tx) => {
    await tx.club.createMany({ data: THE_CLUB, skipDuplicates: true })
    await tx.$executeRaw`SELECT FROM "Club" FOR UPDATE`
    const was = await storedClub(tx)
    const { name = was.name, notice = was.notice, byInvitation = was.invitation !== null } = changes
    const invitation = renew ? newId() : byInvitation ? (was.invitation ?? newId()) : null
    const now = await tx.club.update({
      where: THE_CLUB,
      data: { name, notice: notice || null, invitation },
    })

    for (const detail of ['name', 'notice'] as const) {
      if (now[detail] === was[detail]) continue
      await tx.adminAct.create({ data: { adminId, act: 'club', detail } })
    }
    if (invitation === was.invitation) return
    const detail = !invitation ? 'open' : was.invitation ? 'renewed' : 'invitation'
    await tx.adminAct.create({ data: { adminId, act: 'door', detail } })
  })
}
