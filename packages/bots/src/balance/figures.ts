import { sumOf } from '@wandplay/rules'
import { percent } from '../markdown.ts'
import { meanOf } from './trial.ts'

/** The least and the most that a figure should be. */
export type Target = readonly [number, number]

/** Standard errors in a 95% interval. */
const SURE = 1.96

const verdictOn = (figure: number, [least, most]: Target) =>
  figure >= least && figure <= most ? 'Met' : '**Missed**'

function inWords([least, most]: Target) {
  if (least === 0) return `${percent(most, 0)} or less`
  return most === 1
    ? `${percent(least, 0)} or more`
    : `${Math.round(100 * least)} to ${percent(most, 0)}`
}

/** A row for a share of duels won, a draw counting half, with Wilson's interval. */
export function shareRow(measure: string, scores: readonly number[], target: Target) {
  const { length } = scores
  const share = meanOf(scores)
  const pull = SURE ** 2 / length
  const middle = (share + pull / 2) / (1 + pull)
  const reach = Math.sqrt(pull * share * (1 - share) + (pull / 2) ** 2) / (1 + pull)
  const interval = `${Math.round(100 * (middle - reach))} to ${percent(middle + reach, 0)}`
  return [measure, percent(share, 0), interval, length, inWords(target), verdictOn(share, target)]
}

export function meanRow(measure: string, numbers: readonly number[], target: Target) {
  const { length } = numbers
  const mean = meanOf(numbers)
  const variance = sumOf(numbers.map((each) => (each - mean) ** 2)) / Math.max(1, length - 1)
  const reach = SURE * Math.sqrt(variance / length)
  const interval = `${(mean - reach).toFixed(1)} to ${(mean + reach).toFixed(1)}`
  return [measure, mean.toFixed(1), interval, length, target.join(' to '), verdictOn(mean, target)]
}

export const HEADING = ['Measure', 'Result', '95% interval', 'Duels', 'Target', 'Verdict']
