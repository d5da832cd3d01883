import type { Duelist } from './duel.ts'
import { MOVES, type Move } from './moves.ts'
import type { Rules } from './setup.ts'

export type CompetitionRule = 'caldwen' | 'gentlefolk'

export const COMPETITION_TITLES: Record<CompetitionRule, string> = {
  caldwen: 'Caldwen',
  gentlefolk: 'Gentlefolk',
}

export const REPEAT_PRESTIGE = -1

/** The competition rules in force that this move would break. Each costs its own penalty. */
export function rulesBroken(rules: Rules, duelist: Duelist, move: Move): CompetitionRule[] {
  const broken: CompetitionRule[] = []
  if (rules.caldwen && duelist.used.includes(move)) broken.push('caldwen')
  if (rules.gentlefolk && duelist.previous === move) broken.push('gentlefolk')
  return broken
}

export function usedAfter(used: readonly Move[], move: Move | null): readonly Move[] {
  if (move === null || used.includes(move)) return used
  return used.length === MOVES.length - 1 ? [] : [...used, move]
}
