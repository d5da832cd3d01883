import { solvable, type Transcript } from '@wandplay/bots'
import { ScriptFault, type ScriptRun, scriptSchema } from '@wandplay/rules/script'
import { print } from '../scripts/print.ts'
import { mapScriptFile } from '../scripts/script-file.ts'
import { readSettings } from '../settings.ts'
import { SolutionLibrary } from './library.ts'
import { reportOf } from './report.ts'

function caseOf({ discipline, setup, rounds, result }: ScriptRun, input: unknown) {
  const script = scriptSchema.parse(input)
  const opening = discipline.scene(discipline.start(setup))
  const refereed = script.adjustments.length > 0 || rounds.some(({ takesBack }) => takesBack)
  const verdict = solvable(discipline, opening, refereed)
  if ('unsolved' in verdict) throw new ScriptFault([], verdict.unsolved)
  const played = rounds.map(({ state }, index) => ({
    moves: (script.rounds[index]?.moves ?? []).map((move) => move && discipline.move.parse(move)),
    scene: discipline.scene(state),
  }))
  const duel: Transcript = { opening, rounds: played, result }
  const names = setup.duelists.map(({ name }, seat) => name ?? `Seat ${seat}`)
  return { ...verdict, title: discipline.title, duel, names }
}

function progress(done: number) {
  const { stderr } = process
  if (!stderr.isTTY) return
  stderr.cursorTo(0)
  stderr.clearLine(0)
  if (done < 1) stderr.write(`Solving the duel, this once… ${Math.floor(100 * done)}%`)
}

/** `wandplay analyse FILE [--json]` */
export async function analyseCommand(file: string, options: { json?: boolean }): Promise<void> {
  const cases = await mapScriptFile(file, caseOf)
  const { WANDPLAY_CACHE } = readSettings({ WANDPLAY_CACHE: process.env.WANDPLAY_CACHE })
  const library = new SolutionLibrary(WANDPLAY_CACHE, {
    progress,
    notCached: () => console.error(`wandplay: cannot keep the solution in ${WANDPLAY_CACHE}`),
  })

  // One at a time, since a review is many times the size of its script.
  async function* answers() {
    for (const [index, { analyst, variant, title, duel, names }] of cases.entries()) {
      const review = (await library.consult(analyst, variant)).review(duel, names)
      if (options.json) yield `${JSON.stringify(review)}\n`
      else yield `${index ? '\n\n' : ''}${reportOf(title, review, names)}\n`
    }
  }
  await print(answers())
}
