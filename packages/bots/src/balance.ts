import type { Discipline } from '@wandplay/rules'
import type { Strategy } from './bot.ts'
import { markdownTable, percent } from './markdown.ts'
import { series } from './spar.ts'

/** What it takes to show that a discipline's default duel is a game. */
export interface Trial {
  discipline: Discipline
  thoughtful: Strategy
  /** Each repeats one move, or plays without thought, by what to call it. */
  simple: Record<string, Strategy>
}

/** The figures of a trial, as a Markdown table. */
export function balanceTable({ discipline, thoughtful, simple }: Trial, duels: number): string {
  const rows = Object.entries({ 'The thoughtful mix': thoughtful, ...simple }).map(
    ([name, first]) => {
      const { firstSeatWins, rounds } = series(
        { discipline, strategies: [first, thoughtful] },
        duels,
      )
      const length = `${rounds.mean.toFixed(1)} (${rounds.p10} to ${rounds.p90})`
      return [name, percent(firstSeatWins), length]
    },
  )
  const heading = ['First seat, against the mix', 'Wins', 'Rounds: mean (10th to 90th percentile)']
  return markdownTable(heading, rows)
}
