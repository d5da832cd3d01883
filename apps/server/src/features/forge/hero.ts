import type { Forge, Player, Traded } from '@wandplay/protocol'
import { heroAfter, MAX_CARRIED, woundsAfter } from '@wandplay/rules/incantation'
import { Prisma } from '../../generated/prisma/client.ts'
import type { Db, Tx } from '../../platform/database/database.ts'
import { fromJson } from '../../platform/database/json.ts'
import { wandsOf } from './wands.ts'

export const UNLIT_FORGE: Forge = { hero: { ...heroAfter(0), duels: 0 }, wands: [], news: null }

/**
 * Makes whoever else would change these heroes or their wands wait, so that no wand is spent twice.
 * Always in one order, or two who trade with each other could deadlock.
 */
const lockHeroes = (tx: Tx, ids: string[]) =>
  tx.$executeRaw`SELECT FROM "Hero" WHERE "playerId" = ANY(${ids}::text[])
    ORDER BY "playerId" FOR UPDATE`

export async function heroOf(tx: Tx, playerId: string) {
  const stored = await tx.hero.findUnique({ where: { playerId } })
  const fought = { status: 'over', roundsPlayed: { gt: 0 }, endedBy: { not: 'abort' } } as const
  // A variation takes up a duel that was fought already, and perhaps by someone else.
  const match = { ...fought, origin: { not: 'variation' } } as const
  const duels = await tx.seat.count({ where: { playerId, match } })
  return {
    hero: { ...heroAfter(duels, stored ?? undefined), duels },
    news: fromJson<Traded | null>(stored?.news ?? null),
  }
}

export async function wound(tx: Tx, playerId: string, damage: number) {
  const { hero } = await heroOf(tx, playerId)
  const data = { wounds: woundsAfter(hero, damage), woundedAt: hero.duels }
  await tx.hero.update({ where: { playerId }, data })
}

const readForge = async (tx: Tx, playerId: string): Promise<Forge> => ({
  ...(await heroOf(tx, playerId)),
  wands: await wandsOf(tx, playerId),
})

/** Looking stores no hero. */
export const forgeOf = (db: Db, playerId: string) =>
  db.$transaction(async (tx) => {
    await lockHeroes(tx, [playerId])
    return readForge(tx, playerId)
  })

/** Does a deed whole or not at all, with the hero and any partner in it locked. */
export const atForge = <Outcome>(
  db: Db,
  [playerId, ...partners]: [string, ...string[]],
  deed: (tx: Tx) => Promise<Outcome>,
) =>
  db.$transaction(async (tx) => {
    await tx.hero.createMany({ data: { playerId }, skipDuplicates: true })
    await lockHeroes(tx, [playerId, ...partners])
    const outcome = await deed(tx)
    await tx.hero.update({ where: { playerId }, data: { news: Prisma.DbNull } })
    return { ...outcome, forge: await readForge(tx, playerId) }
  })

export async function forgetHero(tx: Tx, playerId: string) {
  await tx.hero.deleteMany({ where: { playerId } })
  await tx.gear.deleteMany({ where: { ownerId: playerId } })
}

/** A merge may take a hero past the limit, so that no wand is lost to it, but not on and on. */
export async function overloaded(tx: Tx, guest: Player, account: Player) {
  const owned = ({ id }: Player) => tx.gear.count({ where: { ownerId: id } })
  if ((await owned(guest)) === 0 || (await owned(account)) <= MAX_CARRIED) return []
  return [`${account.name} owns more than ${MAX_CARRIED} wands already. Part with some first.`]
}

/** The wands go with their offers. The guest's hero, and so their wounds, do not. */
export async function handOverWands(tx: Tx, guestId: string, playerId: string) {
  if ((await tx.hero.count({ where: { playerId: guestId } })) === 0) return
  await tx.hero.createMany({ data: { playerId }, skipDuplicates: true })
  await lockHeroes(tx, [guestId, playerId])
  await tx.gear.updateMany({ where: { ownerId: guestId }, data: { ownerId: playerId } })
  await tx.hero.deleteMany({ where: { playerId: guestId } })
}
