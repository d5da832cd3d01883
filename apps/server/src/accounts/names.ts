import { BOTS } from '@wandplay/bots'
import unhomoglyph from 'unhomoglyph'
import type { Tx } from '../database/database.ts'
import { isUniqueViolation } from '../database/violations.ts'
import { invalid, Refusal } from '../refusal.ts'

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

const RESERVED = [DEPARTED, ...BOTS.map(({ name }) => name)].map(keysOf)

const taken = () =>
  new Refusal(409, 'account.name_taken', 'That name, or one that looks like it, is taken.')

/** Runs a write that gives an account this name. The database's unique keys settle a race. */
export async function withName<T>(
  name: string,
  write: (keys: ReturnType<typeof keysOf>) => Promise<T>,
) {
  const keys = keysOf(name)
  if (!/[\p{L}\p{N}]/u.test(keys.nameKey)) throw invalid('name: needs a letter that can be seen')
  if (RESERVED.some(({ look, lowerLook }) => look === keys.look || lowerLook === keys.lowerLook)) {
    throw taken()
  }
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
  if (!account) throw new Refusal(404, 'player.not_found', 'No account has that name.')
  return account
}
