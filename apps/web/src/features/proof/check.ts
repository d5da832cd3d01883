import type { FollowedMatch } from '@wandplay/client'
import type { View } from '@wandplay/protocol'
import {
  type Coverage,
  checkSightings,
  type DoubtedRecord,
  verifyRecord,
} from '@wandplay/rules/proof'
import { server } from '../../data/server.ts'
import { plainCause } from './cause.ts'

export interface Checked {
  verdict: Coverage | DoubtedRecord
  /** As it came, since the server may send another when asked again. */
  record: unknown
}

/** Fetches a finished duel's record, and holds it to the rules and to what this browser saw. */
export async function checkDuel(match: FollowedMatch, view: View): Promise<Checked> {
  const [record, key] = await Promise.all([
    server.call('GET /api/matches/:id/record', { params: { id: match.id } }),
    server.call('GET /api/key'),
  ])
  const verified = verifyRecord(record)
  const verdict =
    verified.finding === 'sound'
      ? checkSightings(verified, view, match.witness.sightings())
      : verified
  if (verdict.finding !== 'sound') {
    return { record, verdict: { ...verdict, cause: plainCause(verdict.cause) } }
  }
  if (verdict.signer === key.fingerprint) return { record, verdict }
  const cause = 'the record is signed by a key that is not this server’s'
  return { record, verdict: { finding: 'flawed', cause, signer: verdict.signer } }
}
