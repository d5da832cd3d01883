import { createPrivateKey, generateKeyPairSync, sign } from 'node:crypto'
import { canonicalBytes } from '@wandplay/rules/match'
import type { MatchRecord, UnsignedRecord } from '@wandplay/rules/proof'
import type { Db } from '../../platform/database/database.ts'

const THE_KEY = { id: 1 }

/** Of nodes that start together on a new database, the first to store its key gives it to all. */
export async function ensureSigningKey(db: Db) {
  const pem = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' })
  const data = { ...THE_KEY, privateKey: pem.toString() }
  await db.signingKey.createMany({ data, skipDuplicates: true })
}

function keysOf(pem: string) {
  const privateKey = createPrivateKey(pem)
  const { x = '' } = privateKey.export({ format: 'jwk' })
  return { privateKey, publicKey: Buffer.from(x, 'base64url').toString('hex') }
}

export const readSigningKey = async (db: Db) =>
  keysOf((await db.signingKey.findUniqueOrThrow({ where: THE_KEY })).privateKey)

export function signRecord(pem: string, record: UnsignedRecord): MatchRecord {
  const { privateKey, publicKey } = keysOf(pem)
  const signed = { ...record, publicKey }
  return { ...signed, signature: sign(null, canonicalBytes(signed), privateKey).toString('hex') }
}
