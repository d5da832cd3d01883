import { capitalised } from '@wandplay/rules'
import { JsonFault, jsonValues, lineAt } from '@wandplay/rules/json'
import { MAX_RECORD_MIB, type MatchRecord, verifyRecord } from '@wandplay/rules/proof'
import { plainCause } from '../proof/cause.ts'

export interface Sound {
  finding: 'sound'
  record: MatchRecord
  signer: string
  sides: readonly number[]
  /** The scene before the first round, which a partial record does not give. */
  opening: { scene: unknown } | null
}

export interface Doubted {
  /** `unreadable` is a file that is no record at all, and `unknown` one of a later version. */
  finding: 'flawed' | 'unknown' | 'unreadable'
  cause: string
  signer: string | null
}

const unreadable = (cause: string): Doubted => ({ finding: 'unreadable', cause, signer: null })
const NO_RECORD = 'Choose the file that “Download the record” saved.'

function judge(value: unknown): Sound | Doubted {
  if (!(value instanceof Object && 'format' in value) || 'characters' in value) {
    return unreadable(`It holds something else. ${NO_RECORD}`)
  }
  const verdict = verifyRecord(value)
  if (verdict.finding === 'sound') {
    const { finding, record, signer, sides, opening } = verdict
    return { finding, record, signer, sides, opening }
  }
  return { ...verdict, cause: `${capitalised(plainCause(verdict.cause))}.` }
}

/** Reads a file as `wandplay verify` does, and words what is wrong with it for a player. */
export async function examine(file: Blob): Promise<Sound | Doubted> {
  if (file.size > MAX_RECORD_MIB * 2 ** 20) {
    return unreadable(
      `It is larger than ${MAX_RECORD_MIB} MiB, the most that a record can be here.`,
    )
  }
  const bytes = await file.arrayBuffer().catch(() => null)
  if (!bytes) return unreadable('It cannot be opened. It may be a folder, or have been moved.')
  let text: string
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return unreadable('It is not UTF-8 text. If it is a record, save it with the UTF-8 encoding.')
  }
  if (!text.trimStart().startsWith('{')) {
    return unreadable(`${text.trim() ? 'It holds something else' : 'It is empty'}. ${NO_RECORD}`)
  }
  try {
    const [first, second] = jsonValues(text)
    return second ? unreadable('It holds more than one record would.') : judge(first?.value)
  } catch (fault) {
    if (!(fault instanceof JsonFault)) throw fault
    const line = lineAt(text, fault.offset)
    return unreadable(`It is cut short or damaged, at line ${line}. Download it again.`)
  }
}
