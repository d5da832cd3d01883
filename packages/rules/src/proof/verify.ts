import * as z from 'zod'
import { type Discipline, inVersion } from '../discipline.ts'
import { DISCIPLINES } from '../disciplines.ts'
import { canonicalBytes } from '../match/seals.ts'
import { describeIssue, firstIssue, quote } from '../schema.ts'
import { checkCommitments } from './commitments.ts'
import { ensure, Flaw } from './flaw.ts'
import { formatFor, type MatchRecord, RECORD_FORMATS, recordSchema } from './record.ts'
import { type Replay, replay } from './replay.ts'
import { signerOf } from './signature.ts'

export interface SoundRecord extends Replay {
  finding: 'sound'
  record: MatchRecord
  /** The key's fingerprint. Anyone can make a key, so compare it with the server's. */
  signer: string
}

export interface DoubtedRecord {
  /** `unknown` is a format or rules that this version cannot judge. */
  finding: 'flawed' | 'unknown'
  cause: string
  /** Set if the signature holds, so that this key vouched for the record as it is. */
  signer: string | null
}

const stamp = z.object({ format: z.int() })

/** Checks a parsed record against itself, and finds the first thing wrong with it. */
export function verifyRecord(
  input: unknown,
  disciplines: readonly Discipline[] = DISCIPLINES,
): SoundRecord | DoubtedRecord {
  let signer: string | null = null
  const unknown = (cause: string): DoubtedRecord => ({ finding: 'unknown', cause, signer })
  try {
    const format = stamp.safeParse(input).data?.format
    ensure(format !== undefined, 'this is not a duel’s record, as it has no format number')
    if (!RECORD_FORMATS.some((known) => known === format)) {
      return unknown(
        `the record has format ${format}, and this Wandplay reads ${RECORD_FORMATS.join(' and ')}`,
      )
    }
    const record = read(input)
    signer = signerOf(record)
    checkCommitments(record)

    // Where it can, the replay goes first, since it says what was changed.
    const discipline = disciplines.find(({ id }) => id === record.discipline)
    const rules = discipline && inVersion(discipline, record.rulesVersion)
    const replayed = rules && replay(rules, record)
    ensure(signer, 'the signature does not match, so the record was changed after it was signed')
    ensure(
      format === formatFor(record.result, record.script),
      `format ${format} does not go with its result`,
    )
    if (replayed) return { finding: 'sound', record, signer, ...replayed }
    return unknown(
      discipline
        ? `the duel was played under version ${record.rulesVersion} of its rules, and this Wandplay has version ${discipline.version}`
        : `this Wandplay has no discipline called ${quote(record.discipline)}`,
    )
  } catch (flaw) {
    if (!(flaw instanceof Flaw)) throw flaw
    return { finding: 'flawed', cause: flaw.message, signer }
  }
}

function read(input: unknown): MatchRecord {
  const parsed = recordSchema.safeParse(input)
  if (!parsed.success) throw new Flaw(describeIssue(firstIssue(parsed.error)))
  let whole: Uint8Array
  try {
    whole = canonicalBytes(input)
  } catch {
    throw new Flaw('it holds a number or a character that canonical JSON does not allow')
  }
  // The schema passes over a field called __proto__, which would then go unsigned.
  ensure(whole.length === canonicalBytes(parsed.data).length, 'it holds an unknown field')
  return parsed.data
}
