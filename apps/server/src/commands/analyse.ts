import { solvable, type Transcript } from '@wandplay/bots'
import { namesIn, ScriptFault, type ScriptRun, scriptSchema } from '@wandplay/rules/script'
import { SolutionLibrary } from '../core/solutions/library.ts'
import { percent, type Report, warn, withProgress } from '../platform/runtime/progress.ts'
import { readSettings } from '../platform/runtime/settings.ts'
import { Workers } from '../platform/workers/workers.ts'
import { reportOf } from './analysis-report.ts'
import { print } from './scripts/print.ts'
import { mapScriptFile } from './scripts/script-file.ts'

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
  const names = namesIn(setup)
  return { ...verdict, title: discipline.title, duel, names }
}

type Case = ReturnType<typeof caseOf>

/** Gives each case its solution, from the cache or else the solver. */
async function solve(cases: Case[], report: Report) {
  const { WANDPLAY_CACHE } = readSettings({ WANDPLAY_CACHE: process.env.WANDPLAY_CACHE })
  const workers = new Workers()
  const library = new SolutionLibrary(WANDPLAY_CACHE, workers, {
    progress: (done) => report(`${percent(done)} solved, this once`),
    notCached: () => warn(`wandplay: cannot keep the solution in ${WANDPLAY_CACHE}`),
  })
  const solved = []
  for (const each of cases) {
    solved.push({ ...each, analysis: await library.consult(each.analyst, each.variant) })
  }
  await workers.close()
  return solved
}

/** `wandplay analyse FILE [--json]` */
export async function analyseCommand(file: string, options: { json?: boolean }): Promise<void> {
  const cases = await mapScriptFile(file, caseOf)
  const solved = await withProgress('Finding best play', (report) => solve(cases, report))

  // One at a time, since a review is many times the size of its script.
  function* answers(report?: Report) {
    for (const [index, { analysis, title, duel, names }] of solved.entries()) {
      report?.(percent(index / solved.length))
      const review = analysis.review(duel, names)
      if (options.json) yield `${JSON.stringify(review)}\n`
      else yield `${index ? '\n\n' : ''}${reportOf(title, review, names)}\n`
    }
  }
  // On a terminal, the answers are their own progress.
  if (process.stdout.isTTY) await print(answers())
  else await withProgress('Reviewing', (report) => print(answers(report)))
}
