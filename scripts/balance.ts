// Prints the figures on a discipline's page in the docs. docs/search.md has the method.
import { parseArgs } from 'node:util'
import { ROWS } from '../packages/bots/src/balance/measure.ts'
import { BALANCE_REPORTS } from '../packages/bots/src/trials.ts'

const USAGE = `npm run balance -- DISCIPLINE [DUELS] [--seed SEED] [--row ROW]...
DISCIPLINE is one of ${Object.keys(BALANCE_REPORTS).join(', ')}.
ROW is one of ${Object.keys(ROWS).join(', ')}. Wizardly Duels and its academy take no row or seed.`

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string' }, row: { type: 'string', multiple: true } },
})
const [discipline = '', count] = positionals
const report = BALANCE_REPORTS[discipline]
const duels = count === undefined ? undefined : Math.floor(Number(count))

let since = performance.now()
function onRow(name: string, figures: string) {
  console.error(`${name}: ${figures} (${((performance.now() - since) / 1000).toFixed(1)} s)`)
  since = performance.now()
}

if (report && (duels ?? 1) >= 1 && (values.row ?? []).every((row) => row in ROWS)) {
  console.log(await report({ rows: values.row, seed: values.seed, duels, onRow }))
} else {
  console.error(USAGE)
  process.exitCode = 1
}
