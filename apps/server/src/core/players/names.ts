import { BOTS } from '@wandplay/bots'
import type { Tx } from '../../platform/database/database.ts'
import { advisoryLock } from '../../platform/database/sql.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { accountKeysOf, areAlike, keysOf, nearest, spellingOf } from './name-keys.ts'
import { PUBLIC_PLAYER } from './sessions.ts'

export const DEPARTED = 'Departed duelist'

const RESERVED = [DEPARTED, ...BOTS.map(({ name }) => name)]
const NAMES_LOCK = 0x6e616d65
const REKEYED_AT_ONCE = 1000

/** The stored keys of any name that may be like this one. */
function near(name: string) {
  const { nameKey, look, lowerLook } = keysOf(name)
  return {
    OR: [
      { nameKey },
      { look: { in: [look, keysOf(name.toUpperCase()).look] } },
      { lowerLook: { in: [lowerLook, spellingOf(name)] } },
    ],
  }
}

/** Whether another account or a built-in opponent has this name, or one that looks like it. */
export async function isTaken(db: Tx, name: string, ownId = '') {
  const others = await db.account.findMany({
    where: { ...near(name), playerId: { not: ownId } },
    select: { player: { select: { name: true } } },
  })
  const names = [...RESERVED, ...others.map(({ player }) => player.name)]
  return names.some((other) => areAlike(name, other))
}

/** Whether an administrator has taken this name, or one that looks like it, from another player. */
export async function isRetired(db: Tx, name: string, ownId = '') {
  const former = await db.formerName.findMany({
    where: { ...near(name), playerId: { not: ownId } },
  })
  return former.some((other) => areAlike(name, other.name))
}

export const nameTaken = () =>
  new Refusal('account.name_taken', 'That name, or one that looks like it, is taken.')

/** Holds a free name until the transaction ends, and gives its keys. `ownId`'s names count as free. */
export async function claimName(tx: Tx, name: string, ownId = '') {
  // No unique index can do this, since some older accounts share their keys.
  await tx.$executeRawUnsafe(advisoryLock(NAMES_LOCK))
  if ((await isTaken(tx, name, ownId)) || (await isRetired(tx, name, ownId))) throw nameTaken()
  return accountKeysOf(name)
}

export const retireName = (tx: Tx, playerId: string, name: string) =>
  tx.formerName.createMany({ data: { playerId, name, ...keysOf(name) }, skipDuplicates: true })

interface Search {
  /** Whether the names that accounts once had count too. */
  former?: boolean
  /** Whether to pass over mere lookalikes, such as an Arabic letter for its Persian twin. */
  strict?: boolean
}

/** The account whose name is nearest to what was typed. Of equals, a present name and then the oldest. */
export async function findAccount(db: Tx, typed: string, { former, strict }: Search = {}) {
  const { nameKey, lowerLook } = keysOf(typed)
  const where = strict ? { nameKey } : { OR: [{ nameKey }, { lowerLook }] }
  const present = await db.account.findMany({
    where,
    include: { player: true },
    orderBy: [{ player: { createdAt: 'asc' } }, { playerId: 'asc' }],
  })
  const candidates = present.map((account) => ({ name: account.player.name, account }))
  const include = { player: { include: { account: true } } }
  // A name that someone answers to today is theirs, however it is typed.
  const isHeld = present.some((account) => account.nameKey === nameKey)
  const formerNames = former && !isHeld ? await db.formerName.findMany({ where, include }) : []
  for (const { name, player } of formerNames) {
    if (player.account) candidates.push({ name, account: { ...player.account, player } })
  }
  return nearest(typed, candidates)?.account ?? null
}

export async function accountNamed(db: Tx, name: string, search?: Search) {
  const account = await findAccount(db, name, search)
  if (!account) throw new Refusal('player.not_found', 'No account has that name.')
  return account
}

/** A condition on accounts: that their name holds this text, accents aside, or looks like it. */
export function nameHolds(text: string) {
  const { searchKey, lowerLook } = accountKeysOf(text)
  // Prisma hands the text to LIKE as it is, where these three would be wildcards or an escape.
  const contains = searchKey.replace(/[\\%_]/g, '\\$&')
  return { OR: [{ searchKey: { contains } }, { lowerLook }] }
}

/** A guest or an account. The id of a guest who has signed in means their account. */
export async function personWithId(db: Tx, id: string) {
  const merged = await db.player.findUnique({ where: { id }, select: { heirId: true } })
  const where = {
    id: merged?.heirId ?? id,
    kind: { notIn: ['builtin' as const, 'deleted' as const] },
  }
  const player = await db.player.findFirst({ where, select: PUBLIC_PLAYER })
  if (!player) throw new Refusal('player.not_found', 'No guest or account has that id.')
  return player
}

/** Makes the keys that a migration has left empty. */
export async function remakeNameKeys(db: Tx) {
  const where = { nameKey: '' }
  for (const { playerId, name } of await db.formerName.findMany({ where })) {
    await db.formerName.updateMany({ where: { playerId, name }, data: keysOf(name) })
  }
  const stale = await db.player.findMany({
    where: { account: where },
    select: { id: true, name: true },
  })
  while (stale.length > 0) {
    const rows = stale
      .splice(0, REKEYED_AT_ONCE)
      .map(({ id, name }) => ({ id, ...accountKeysOf(name) }))
    await db.$executeRaw`
      UPDATE "Account" SET ("nameKey", look, "lowerLook", "searchKey")
        = (made."nameKey", made.look, made."lowerLook", made."searchKey")
      FROM json_to_recordset(${JSON.stringify(rows)}::json)
        AS made (id text, "nameKey" text, look text, "lowerLook" text, "searchKey" text)
      WHERE "playerId" = made.id AND "Account"."nameKey" = ''`
  }
}
