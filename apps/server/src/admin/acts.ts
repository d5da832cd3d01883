import type { Acts, Player } from '@wandplay/protocol'
import type { Rank } from '@wandplay/rules'
import { SEE_OUT } from '../accounts/accounts.ts'
import { accountNamed, withName } from '../accounts/names.ts'
import type { Db } from '../database/database.ts'
import { pageOf } from '../database/paging.ts'
import { setBanned } from '../ladder/ratings.ts'
import { voidResult } from '../ladder/void.ts'
import { type Caller, endSessionsIn, PUBLIC_PLAYER } from '../players/sessions.ts'
import { invalid } from '../refusal.ts'
import type { Services } from '../services.ts'

// Each act is logged in the transaction that does it.

export interface Warrant {
  adminId: string
  reason?: string | undefined
}

export async function isAdmin(db: Db, player: Caller | null) {
  if (player?.kind !== 'account' || player.byApiToken) return false
  return (await db.account.count({ where: { playerId: player.id, admin: true } })) > 0
}

export async function appoint(db: Db, name: string, admin: boolean) {
  const { playerId, player } = await accountNamed(db, name)
  await db.$transaction([
    db.account.update({ where: { playerId }, data: { admin } }),
    db.adminAct.create({ data: { act: admin ? 'appoint' : 'dismiss', subjectId: playerId } }),
  ])
  return `${player.name} is ${admin ? 'now' : 'no longer'} an administrator.`
}

export async function grantDiploma({ db }: Services, by: Warrant, name: string, rank: Rank | null) {
  const { playerId } = await accountNamed(db, name)
  await db.$transaction([
    db.account.update({ where: { playerId }, data: { diploma: rank } }),
    db.adminAct.create({ data: { ...by, act: 'diploma', subjectId: playerId, detail: rank } }),
  ])
}

export async function rename({ db, hall }: Services, by: Warrant, player: Player, name: string) {
  const subjectId = player.id
  await withName(db, { name, playerId: subjectId }, (keys) =>
    db.$transaction([
      // A guest has no account, and so no keys.
      db.account.updateMany({ where: { playerId: subjectId }, data: keys }),
      db.player.update({ where: { id: subjectId }, data: { name } }),
      db.report.deleteMany({ where: { subjectId } }),
      db.adminAct.create({ data: { ...by, act: 'rename', subjectId, detail: player.name } }),
    ]),
  )
  await hall.playerChanged(subjectId)
}

export async function ban({ db, outbox }: Services, by: Warrant, name: string, banned: boolean) {
  const { playerId, admin } = await accountNamed(db, name)
  if (admin && banned)
    throw invalid('Dismiss an administrator first, with wandplay admin --remove.')
  await outbox.transaction(async (tx) => {
    await setBanned(tx, playerId, banned)
    await tx.adminAct.create({
      data: { ...by, act: banned ? 'ban' : 'unban', subjectId: playerId },
    })
    if (!banned) return
    await tx.report.deleteMany({ where: { subjectId: playerId } })
    await endSessionsIn(tx, outbox, { playerId })
    await outbox.add(tx, SEE_OUT, { playerId })
  })
}

export async function voidMatch({ db, hall, settings, time }: Services, by: Warrant, id: string) {
  await db.$transaction(async (tx) => {
    await voidResult(tx, settings, id, new Date(time.now()))
    await tx.adminAct.create({ data: { ...by, act: 'void', detail: id } })
  })
  await hall.rebill(id)
}

export async function readActs(db: Db, page: number): Promise<Acts> {
  const include = { admin: { select: PUBLIC_PLAYER }, subject: { select: PUBLIC_PLAYER } }
  const { rows, more } = await pageOf(page, 50, (range) =>
    db.adminAct.findMany({ ...range, include, orderBy: { id: 'desc' } }),
  )
  return { acts: rows.map((act) => ({ ...act, at: act.at.toISOString() })), more }
}
