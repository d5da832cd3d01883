// npm run balance -- DISCIPLINE [DUELS] prints the figures on that discipline's page in the docs.
import { BALANCE_REPORTS } from '../packages/bots/src/trials.ts'

const [discipline = '', duels = '2000'] = process.argv.slice(2)
const report = BALANCE_REPORTS[discipline]
if (report && Number(duels) >= 1) {
  console.log(await report(Math.floor(Number(duels))))
} else {
  console.error(
    `Name one of ${Object.keys(BALANCE_REPORTS).join(', ')}, and then a count of duels.`,
  )
  process.exitCode = 1
}
