import { BOTS } from '@wandplay/bots'
import unhomoglyph from 'unhomoglyph'
import type { Tx } from '../../platform/database/database.ts'
import { isUniqueViolation } from '../../platform/database/violations.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { PUBLIC_PLAYER } from './sessions.ts'

export const DEPARTED = 'Departed duelist'

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu

/** Greek has two small sigmas, and which one a capital becomes depends on what follows it. */
export const nameKeyOf = (name: string) =>
  name
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/ +/g, ' ')
    .trim()
    .toLowerCase()
    .replaceAll('ς', 'σ')

/** Unicode's skeleton (UTS 39): names that can be mistaken for each other share one. */
const skeletonOf = (name: string) =>
  unhomoglyph(name.normalize('NFKD').replace(INVISIBLE, '')).normalize('NFD')

/** Two looks, since "Illian" is confused with "lllian" as written, and with "illian" by case. */
function keysOf(name: string) {
  const nameKey = nameKeyOf(name)
  // Lowering brings new likenesses: "M" has none, but "m" looks like "rn".
  const look = nameKeyOf(skeletonOf(nameKeyOf(skeletonOf(name))))
  return { nameKey, look, lowerLook: nameKeyOf(skeletonOf(nameKey)) }
}

/** The skeleton reads a capital I as an l. This reads it as an i, in whichever script it is written. */
function spellingOf(name: string) {
  const latin = name.normalize('NFKD').replace(/./gu, (letter) => {
    const look = skeletonOf(letter)
    return look === 'l' && /\p{Lu}/u.test(letter) ? 'i' : look
  })
  return nameKeyOf(skeletonOf(nameKeyOf(latin)))
}

/** "MERLIN" with a Greek Mu shares no key with "Merlin", so each looks for the other. */
async function isSpeltLikeAnother(db: Tx, name: string, ownId: string) {
  const spelling = spellingOf(name)
  const near = await db.account.findMany({
    where: { OR: [{ lowerLook: spelling }, { look: keysOf(name.toUpperCase()).look }] },
    select: { player: { select: { id: true, name: true } } },
  })
  return near.some(({ player }) => player.id !== ownId && spellingOf(player.name) === spelling)
}

const RESERVED = [DEPARTED, ...BOTS.map(({ name }) => name)].map(keysOf)

function isReserved(name: string) {
  const [keys, spelling] = [keysOf(name), spellingOf(name)]
  return RESERVED.some(
    ({ look, lowerLook }) =>
      look === keys.look || lowerLook === keys.lowerLook || lowerLook === spelling,
  )
}

/** Whether an account would be refused this name, as another's or one that looks like it. */
export async function isTaken(db: Tx, name: string) {
  const { nameKey, look, lowerLook } = keysOf(name)
  const where = { OR: [{ nameKey }, { look }, { lowerLook }] }
  return (
    isReserved(name) || (await db.account.count({ where })) > 0 || isSpeltLikeAnother(db, name, '')
  )
}

const taken = () =>
  new Refusal('account.name_taken', 'That name, or one that looks like it, is taken.')

/** Runs a write that gives an account this name. The database's unique keys settle a race. */
export async function withName<T>(
  db: Tx,
  { name, playerId = '' }: { name: string; playerId?: string },
  write: (keys: ReturnType<typeof keysOf>) => Promise<T>,
) {
  const keys = keysOf(name)
  if (!/[\p{L}\p{N}]/u.test(keys.nameKey)) throw invalid('name: needs a letter that can be seen')
  if (isReserved(name) || (await isSpeltLikeAnother(db, name, playerId))) throw taken()
  try {
    return await write(keys)
  } catch (error) {
    throw isUniqueViolation(error) ? taken() : error
  }
}

export const findAccount = (db: Tx, name: string) =>
  db.account.findUnique({ where: { nameKey: nameKeyOf(name) }, include: { player: true } })

export async function accountNamed(db: Tx, name: string) {
  const account = await findAccount(db, name)
  if (!account) throw new Refusal('player.not_found', 'No account has that name.')
  return account
}

/** A guest or an account: neither a built-in opponent nor what is left of a deleted account. */
export async function personWithId(db: Tx, id: string) {
  const where = { id, kind: { notIn: ['builtin' as const, 'deleted' as const] } }
  const player = await db.player.findFirst({ where, select: PUBLIC_PLAYER })
  if (!player) throw new Refusal('player.not_found', 'No guest or account has that id.')
  return player
}
