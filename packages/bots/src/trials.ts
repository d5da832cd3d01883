import { balanceTable, type Trial } from './balance.ts'

const TRIALS: Trial[] = []

/** Each discipline's balance figures, as Markdown. */
export const BALANCE_REPORTS: Record<string, (duels: number) => string> = Object.fromEntries(
  TRIALS.map((trial) => [trial.discipline.id, (duels: number) => balanceTable(trial, duels)]),
)
