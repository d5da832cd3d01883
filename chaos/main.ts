// Plays duels while servers, sockets and PostgreSQL fail, and checks that nothing was lost.
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { Finding, LostMove } from './ledger.ts'
import { RIGS } from './rig.ts'
import { run } from './run.ts'
import { sabotage } from './sabotage.ts'

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    duels: { type: 'string', default: '200' },
    kills: { type: 'string', default: '50' },
    rig: { type: 'string' },
    sabotage: { type: 'boolean', default: false },
  },
})
const rigs = RIGS.filter((rig) => rig === (values.rig ?? rig))
const [duels, kills] = [Number(values.duels), Number(values.kills)]
if (rigs.length === 0 || !Number.isInteger(duels + kills)) {
  console.error(`--duels and --kills take whole numbers, and --rig takes ${RIGS.join(' or ')}.`)
  process.exit(2)
}

// Lets the exit handlers end the servers and clear up.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))

const dist = fileURLToPath(new URL('../apps/server/dist', import.meta.url))
const program = join(values.sabotage ? sabotage(dist) : dist, 'wandplay.js')

for (const rig of rigs) {
  console.log(`${rig}: ${duels} duels or more through ${kills} kills, with seed ${values.seed}…`)
  try {
    console.table(await run(rig, { program, seed: values.seed, duels, kills }))
    console.log(values.sabotage ? 'The sabotage went unnoticed.' : 'Nothing was lost.')
    if (values.sabotage) process.exitCode = 1
  } catch (error) {
    const caught = values.sabotage && error instanceof LostMove
    console.log(
      caught ? 'Caught the sabotage:' : 'Failed:',
      error instanceof Finding ? error.message : error,
    )
    if (!caught) process.exitCode = 1
  }
}
// After a finding, players are still waiting for duels that will never go on.
process.exit()
