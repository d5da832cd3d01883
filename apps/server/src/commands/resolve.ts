import type { ScriptRun } from '@wandplay/rules/script'
import { accountOf } from './scripts/account.ts'
import { print } from './scripts/print.ts'
import { mapScriptFile } from './scripts/script-file.ts'

function totalsOf({ discipline, rounds, result }: ScriptRun): string {
  return JSON.stringify({ rounds: rounds.map(({ state }) => discipline.tally(state)), result })
}

/** `wandplay resolve FILE [--json]` */
export async function resolveCommand(file: string, options: { json?: boolean }): Promise<void> {
  const answers = await mapScriptFile(file, options.json ? totalsOf : accountOf)
  const gap = options.json ? '' : '\n\n'
  await print(answers.map((answer, index) => `${index ? gap : ''}${answer}\n`))
}
