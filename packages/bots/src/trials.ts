import { balanceTable, type Measuring } from './balance/measure.ts'
import type { Trial } from './balance/trial.ts'
import { devicesTrial } from './devices/trial.ts'
import { freeformTrial } from './freeform/trial.ts'
import { incantationTrial } from './incantation/trial.ts'
import { sculptTrial } from './sculpt/trial.ts'
import { academyTable } from './wizardly/academy/trial.ts'
import { wizardlyBalance } from './wizardly/balance.ts'

export const TRIALS: Trial[] = [incantationTrial, sculptTrial, freeformTrial, devicesTrial]

const USUAL_DUELS = 2000

/** Each discipline's balance figures, as Markdown. */
export const BALANCE_REPORTS: Record<string, (asked: Measuring) => string | Promise<string>> = {
  wizardly: ({ duels = USUAL_DUELS }) => wizardlyBalance(duels),
  academy: ({ duels = USUAL_DUELS }) => academyTable(duels),
  ...Object.fromEntries(
    TRIALS.map((trial) => [trial.discipline.id, (asked: Measuring) => balanceTable(trial, asked)]),
  ),
}
