import { hash, verify } from '@node-rs/argon2'
import { customAlphabet } from 'nanoid'
import pLimit from 'p-limit'
import { hashOf, newSecret } from '../../platform/runtime/ids.ts'
import type { Limits, Rate } from '../../platform/runtime/limits.ts'
import { ON_SMALL_HOST } from '../../platform/runtime/small-host.ts'

/** Node would run four hashes at once, each with its own memory. */
const inTurn = pLimit(ON_SMALL_HOST ? 1 : Number.POSITIVE_INFINITY)

/** The library's default is Argon2id with 19 MiB and two passes. */
export const hashPassword = (password: string) => inTurn(() => hash(password))

const decoy = hashPassword(newSecret(16))

/** With no account it checks a decoy, so that an unknown name takes as long as a wrong password. */
export async function isPasswordOf(account: { passwordHash: string } | null, password: string) {
  const known = account?.passwordHash ?? (await decoy)
  const matches = await inTurn(() => verify(known, password))
  return matches && account !== null
}

/** Five groups give 98 bits, from an alphabet with no two characters that are alike on paper. */
const codeGroup = customAlphabet('23456789ABCDEFGHJKMNPQRSTVWXYZ', 4)

export const newRecoveryCode = () => Array.from({ length: 5 }, () => codeGroup()).join('-')

export const hashRecoveryCode = (code: string) => hashOf(code.toUpperCase().replace(/\W/g, ''))

/**
 * Counts a guess at a target before it is checked, so that a burst cannot slip through, and forgives
 * a right one.
 */
export async function throttled(
  limits: Limits,
  { target, address }: { target: string; address: string },
  isRight: () => Promise<boolean>,
) {
  const counts: [Rate, string][] = [
    ['guessesAtNameFromAddress', `${address} ${target}`],
    ['guessesFromAddress', address],
    ['guessesAtName', target],
  ]
  for (const count of counts) await limits.spend(...count)
  if (!(await isRight())) return false
  for (const count of counts) await limits.refund(...count)
  return true
}
