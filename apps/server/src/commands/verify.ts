import { counted, describeResult, duelistName, toldApart } from '@wandplay/rules'
import { JsonFault, jsonValues, lineAt } from '@wandplay/rules/json'
import {
  type DoubtedRecord,
  MAX_RECORD_MIB,
  type SoundRecord,
  verifyRecord,
} from '@wandplay/rules/proof'
import * as z from 'zod'
import { CommandError } from '../platform/runtime/command-error.ts'
import { print } from './scripts/print.ts'
import { readTextFile, titleOfFile } from './scripts/text-file.ts'

/** `wandplay verify FILE [--key FINGERPRINT]` */
export async function verifyCommand(file: string, options: { key?: string }): Promise<void> {
  const wanted = options.key === undefined ? undefined : readFingerprint(options.key)
  const refusal = (cause: string) => new CommandError(`${titleOfFile(file)}: ${cause}`)
  const verdict = verifyRecord(await readJson(file, refusal))
  if (verdict.finding !== 'sound') throw refusal(describeDoubt(verdict))
  if (wanted && wanted !== verdict.signer) {
    throw refusal(`signed by the key ${verdict.signer}, not by ${wanted}`)
  }
  const caveat = 'Anyone can make a key. Compare this one with the server’s /api/key, or use --key.'
  const lines = [...describeSound(verdict), wanted ? 'That is the key you asked for.' : caveat]
  await print(lines.map((line) => `${line}\n`))
}

function readFingerprint(typed: string) {
  const fingerprint = typed.replace(/[\s:]/g, '').toLowerCase()
  if (/^[0-9a-f]{64}$/.test(fingerprint)) return fingerprint
  throw new CommandError('--key: expected the 64 hex digits of "fingerprint" in /api/key')
}

async function readJson(file: string, refusal: (cause: string) => Error) {
  const text = await readTextFile(file, MAX_RECORD_MIB)
  try {
    const [first, second] = jsonValues(text)
    if (!first) throw refusal('there is no record in it')
    if (second) throw new JsonFault(second.offsetOf([]), [], 'expected one record and no more')
    return first.value
  } catch (fault) {
    if (!(fault instanceof JsonFault)) throw fault
    throw refusal(`line ${lineAt(text, fault.offset)}: ${fault.message}`)
  }
}

function describeDoubt({ finding, cause, signer }: DoubtedRecord) {
  const advice = finding === 'unknown' ? '; verify it with the release that wrote it' : ''
  return `${cause}${advice}${signer ? ` (signed by the key ${signer})` : ''}`
}

const PARTIAL =
  'It is partial: only the game master’s record has the sheets, so the rounds were not played again.'

const withName = z.object({ name: duelistName })

function describeSound({ record, sides, signer }: SoundRecord) {
  const { id, rounds, result } = record
  const names = toldApart(
    record.script.duelists.map(
      (duelist, seat) => withName.safeParse(duelist).data?.name ?? `Seat ${seat}`,
    ),
  )
  const seals = rounds.flatMap((round) => round.seals).filter(Boolean).length
  const rolls = rounds.flatMap((round) => round.dice)
  const typed = rolls.filter((roll) => roll.typed).length
  const dice = rolls.length - typed
  const checked = [
    counted(rounds.length, 'round'),
    counted(seals, 'seal'),
    counted(dice, 'die', 'dice'),
  ]
  return [
    `The record of duel ${id} is sound: ${checked.join(', ')}.`,
    ...(record.table?.partial ? [PARTIAL] : []),
    ...(typed
      ? [`Unproved: ${counted(typed, 'real die', 'real dice')} that the game master typed in.`]
      : []),
    describeResult(result, names, sides),
    `Signed by the key ${signer}`,
  ]
}
