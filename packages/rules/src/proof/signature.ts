import { ed25519 } from '@noble/curves/ed25519.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js'
import { canonicalBytes } from '../match/seals.ts'
import type { MatchRecord } from './record.ts'

export const fingerprintOf = (publicKey: string) => bytesToHex(sha256(hexToBytes(publicKey)))

/** The fingerprint of the key that signed all the rest of the record, or null if it did not. */
export function signerOf({ signature, ...signed }: MatchRecord): string | null {
  const key = hexToBytes(signed.publicKey)
  // The library's default, ZIP 215, would let a weak key's signature fit any record.
  const holds = ed25519.verify(hexToBytes(signature), canonicalBytes(signed), key, {
    zip215: false,
  })
  return holds ? fingerprintOf(signed.publicKey) : null
}
