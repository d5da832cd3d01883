import { describeIssue, sameName } from '@wandplay/rules'
import { JsonFault, jsonValues, lineAt } from '@wandplay/rules/json'
import { runScript, ScriptFault, type ScriptRun } from '@wandplay/rules/script'
import { CommandError } from '../../platform/runtime/command-error.ts'
import { percent, type Report, withProgress } from '../../platform/runtime/progress.ts'
import { readTextFile, titleOfFile } from './text-file.ts'

type Digest<T> = (run: ScriptRun, input: unknown) => T

/**
 * Plays every script in a file and keeps what `digest` makes of each, since whole runs are large.
 * The first fault refuses the whole file, and `digest` may throw a `ScriptFault` of its own.
 */
export async function mapScriptFile<T>(file: string, digest: Digest<T>): Promise<T[]> {
  const text = await readTextFile(file)
  return withProgress('Resolving', (report) => mapScripts(file, text, digest, report))
}

function mapScripts<T>(file: string, text: string, digest: Digest<T>, report: Report): T[] {
  const digests: T[] = []
  try {
    for (const { value, start, offsetOf } of jsonValues(text)) {
      report(percent(start / text.length))
      if (Array.isArray(value)) {
        const cause = 'expected a script, not a list; put one script a line, with no [ ] or commas'
        throw new JsonFault(offsetOf([]), [], cause)
      }
      try {
        const played = runScript(value)
        if ('fault' in played) throw played.fault
        digests.push(digest(played.run, value))
      } catch (fault) {
        if (!(fault instanceof ScriptFault)) throw fault
        const { path, strayField, message } = fault
        const offset = offsetOf(strayField === undefined ? path : [...path, strayField])
        const inRound = roundAt(path) === null ? path : path.slice(2)
        throw new JsonFault(offset, path, describeIssue({ path: inRound, message }))
      }
    }
  } catch (fault) {
    if (!(fault instanceof JsonFault)) throw fault
    throw new CommandError(`${titleOfFile(file)}: ${describeFault(text, fault)}`)
  }
  if (digests.length === 0) throw new CommandError(`${titleOfFile(file)}: there is no script in it`)
  return digests
}

/** As in `line 7, round 3: moves[1]: "swoosh" is not a move`. */
function describeFault(text: string, { offset, path, message, start }: JsonFault): string {
  const line = lineAt(text, offset)
  const first = lineAt(text, start)
  const round = roundAt(path)
  const place = round === null ? `line ${line}` : `line ${line}, round ${round}`
  return `${place}: ${message}${first < line ? ` (the script begins on line ${first})` : ''}`
}

function roundAt([field, index]: readonly PropertyKey[]): number | null {
  return sameName(String(field), 'rounds') && typeof index === 'number' ? index + 1 : null
}
