import type { Acts, Player } from '@wandplay/protocol'
import type { Rank } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { accountNamed, claimName, retireName } from '../../core/players/names.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import type { Db } from '../../platform/database/database.ts'
import { pageOf } from '../../platform/database/paging.ts'
import { invalid } from '../../platform/runtime/refusal.ts'
import { setDiploma } from '../ladder/retelling.ts'
import { voidResult } from '../ladder/void.ts'

// Each act is logged in the transaction that does it.

export interface Actor {
  adminId: string
  reason?: string | undefined
}

export const actorOf = (call: { caller: Player; body: Omit<Actor, 'adminId'> }): Actor => ({
  adminId: call.caller.id,
  reason: call.body.reason,
})

export async function appoint(db: Db, name: string, admin: boolean) {
  const { playerId, player } = await accountNamed(db, name, { strict: true })
  await db.$transaction([
    db.account.update({ where: { playerId }, data: { admin } }),
    db.adminAct.create({ data: { act: admin ? 'appoint' : 'dismiss', subjectId: playerId } }),
  ])
  return `${player.name} is ${admin ? 'now' : 'no longer'} an administrator.`
}

export async function grantDiploma(
  { db, players, settings }: Needs<'db' | 'players' | 'settings'>,
  by: Actor,
  name: string,
  rank: Rank | null,
) {
  const { playerId } = await accountNamed(db, name)
  await db.$transaction(async (tx) => {
    await setDiploma(tx, settings, playerId, rank)
    await tx.adminAct.create({ data: { ...by, act: 'diploma', subjectId: playerId, detail: rank } })
  })
  await players.changed(playerId)
}

export async function rename(
  { outbox, players, notices }: Needs<'outbox' | 'players' | 'notices'>,
  by: Actor,
  player: Player,
  name: string,
) {
  const subjectId = player.id
  await outbox.transaction(async (tx) => {
    const keys = await claimName(tx, name, subjectId)
    await retireName(tx, subjectId, player.name)
    // A guest has no account, and so no keys.
    await tx.account.updateMany({ where: { playerId: subjectId }, data: keys })
    await tx.player.update({ where: { id: subjectId }, data: { name } })
    await tx.report.deleteMany({ where: { subjectId } })
    await tx.adminAct.create({ data: { ...by, act: 'rename', subjectId, detail: player.name } })
    await notices.send(tx, [subjectId], { kind: 'renamed', name, reason: by.reason })
  })
  await players.changed(subjectId)
}

export async function ban(
  { db, outbox, players, notices }: Needs<'db' | 'outbox' | 'players' | 'notices'>,
  by: Actor,
  name: string,
  banned: boolean,
) {
  const { playerId, admin } = await accountNamed(db, name)
  if (admin && banned)
    throw invalid('Dismiss an administrator first, with wandplay admin --remove.')
  await outbox.transaction(async (tx) => {
    await players.ban(tx, playerId, banned)
    if (banned) await notices.send(tx, [playerId], { kind: 'banned', reason: by.reason })
    await tx.adminAct.create({
      data: { ...by, act: banned ? 'ban' : 'unban', subjectId: playerId },
    })
  })
}

export async function voidMatch(
  { db, matches, settings, time }: Needs<'db' | 'matches' | 'settings' | 'time'>,
  by: Actor,
  id: string,
) {
  await db.$transaction(async (tx) => {
    await voidResult(tx, settings, id, new Date(time.now()))
    await tx.adminAct.create({ data: { ...by, act: 'void', detail: id } })
  })
  await matches.refreshDetails(id)
}

export async function readActs(db: Db, page: number): Promise<Acts> {
  const include = { admin: { select: PUBLIC_PLAYER }, subject: { select: PUBLIC_PLAYER } }
  const { rows, more } = await pageOf(page, 50, (range) =>
    db.adminAct.findMany({ ...range, include, orderBy: { id: 'desc' } }),
  )
  return { acts: rows.map((act) => ({ ...act, at: act.at.toISOString() })), more }
}

export const wasRenamed = async (db: Db, subjectId: string) =>
  (await db.adminAct.count({ where: { subjectId, act: 'rename' } })) > 0
