import { VERDICT_SCORES, type Verdict } from '@wandplay/rules'
import rate from 'glicko2-lite'
import { DAY_MS } from '../../platform/runtime/time.ts'

interface Glicko {
  rating: number
  deviation: number
  volatility: number
}

export const NEW_GLICKO: Glicko = { rating: 1500, deviation: 350, volatility: 0.06 }
export const PROVISIONAL_ABOVE = 110

/** With this period, a settled rating turns provisional after about a year away. */
const RATING_PERIOD_MS = 5 * DAY_MS
/** Glickman's factor between a rating and the scale on which volatility counts. */
const SCALE = 173.7178

/** Glicko-2's step for a period with no games, taken for a fraction of one too. */
export function afterIdling({ rating, deviation, volatility }: Glicko, ms: number): Glicko {
  const periods = Math.max(0, ms) / RATING_PERIOD_MS
  const grown = Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2)
  return { rating, volatility, deviation: Math.min(grown, NEW_GLICKO.deviation) }
}

export function afterMeeting(own: Glicko, opponent: Glicko, verdict: Verdict): Glicko {
  const { rating, rd, vol } = rate(own.rating, own.deviation, own.volatility, [
    [opponent.rating, opponent.deviation, VERDICT_SCORES[verdict]],
  ])
  return { rating, deviation: rd, volatility: vol }
}
