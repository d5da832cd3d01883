import { balanceTable, type Trial } from './balance.ts'
import { devicesTrial } from './devices/trial.ts'
import { freeformTrial } from './freeform/trial.ts'
import { rackTable } from './incantation/rack.ts'
import { incantationTrial } from './incantation/trial.ts'
import { sculptTrial } from './sculpt/trial.ts'
import { academyTable } from './wizardly/academy/trial.ts'
import { wizardlyBalance } from './wizardly/balance.ts'

const TRIALS: Trial[] = [incantationTrial, sculptTrial, freeformTrial, devicesTrial]

/** Each discipline's balance figures, as Markdown. */
export const BALANCE_REPORTS: Record<string, (duels: number) => string | Promise<string>> = {
  wizardly: wizardlyBalance,
  academy: academyTable,
  rack: rackTable,
  ...Object.fromEntries(
    TRIALS.map((trial) => [trial.discipline.id, (duels: number) => balanceTable(trial, duels)]),
  ),
}
