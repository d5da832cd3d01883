import { capitalised } from '@wandplay/rules'
import { MOVE_TITLES, MOVES, type Move, matchups } from '@wandplay/rules/wizardly'
import type { Cue, Habit } from './habit.ts'

export type ShownHabit = Omit<Habit, 'seen'>

export const listOf = (moves: readonly Move[], type: Intl.ListFormatType = 'conjunction') =>
  new Intl.ListFormat('en', { type }).format(moves.map((move) => MOVE_TITLES[move]))

function leadOf(cue: Cue, name: string | null, foe: string) {
  const after = MOVES.find((move) => cue.endsWith(move))
  if (!after) return cue === 'opening' ? 'in the first round, ' : ''
  return cue.startsWith('own')
    ? `after a ${MOVE_TITLES[after]} of ${name === null ? 'your' : 'their'} own, `
    : `after ${foe}’s ${MOVE_TITLES[after]}, `
}

/** A null name is the reader's own. */
export function tellHabit({ cue, move, times, of }: ShownHabit, name: string | null, foe: string) {
  const who = `${capitalised(leadOf(cue, name, foe))}${name ?? (cue === 'always' ? 'You' : 'you')}`
  return `${who} chose ${MOVE_TITLES[move]} ${times} times out of ${of}.`
}

export const tellAnswer = ({ move }: ShownHabit) =>
  `An opponent who notices will answer with ${listOf(matchups(move).losesTo, 'disjunction')}.`
