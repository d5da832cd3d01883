import { type Question, REFEREE } from '../discipline.ts'
import { inSeat, nameAt } from '../skirmish/seats.ts'
import type { Effect } from './events.ts'
import { type Fray, mark, save, throwBack } from './fray.ts'
import type { Act } from './moves.ts'
import { ATTRIBUTES, type Attribute, SCORE_TITLES } from './sheet.ts'
import { isWaryOf, TRICK_NAMES, TRICKS, type Trick } from './tricks.ts'

export type Asking = { question: Question }

const askReferee = (prompt: string, options: Question['options']): Asking => ({
  question: { seat: REFEREE, prompt, options },
})

export const saveOption = (attribute: Attribute) => `${SCORE_TITLES[attribute]} save`

/** The save against a trick. For a described one the game master chooses it, or disallows it. */
export function saveAgainst(fray: Fray, caster: number, move: Act): Attribute | null | Asking {
  const { trick, describe, target = caster } = move
  if (trick) return TRICKS[trick].save
  const answer = fray.answers.shift()
  if (answer !== undefined) return ATTRIBUTES.find((each) => saveOption(each) === answer) ?? null
  const tries = `${nameAt(fray.fighters, caster)} tries a trick on ${nameAt(fray.fighters, target)}`
  return askReferee(`${tries}: “${describe}” Which save resists it?`, [
    saveOption('str'),
    saveOption('dex'),
    saveOption('wil'),
    'Disallow',
  ])
}

function effectOf(fray: Fray, { caster, target, move }: Attempt): Trick | null | Asking {
  const { trick, describe } = move
  if (trick) return trick
  const open = TRICK_NAMES.filter((each) => !isWaryOf(inSeat(fray.fighters, target), each))
  const answer = fray.answers.shift()
  if (answer !== undefined) return open.find((each) => TRICKS[each].title === answer) ?? null
  const fails = `${nameAt(fray.fighters, target)} fails to save against “${describe}”`
  return askReferee(`${fails}. What does ${nameAt(fray.fighters, caster)}’s trick do?`, [
    'Only as described',
    ...open.map((each) => TRICKS[each].title),
  ])
}

interface Attempt {
  caster: number
  target: number
  move: Act
  attribute: Attribute
  difficulty: number
}

export function landTrick(fray: Fray, attempt: Attempt): Effect[] | Asking {
  const { caster, target: seat, move, attribute, difficulty } = attempt
  const target = inSeat(fray.fighters, seat)
  if (move.trick && isWaryOf(target, move.trick)) return [{ type: 'wary', seat }]
  const saved: Effect = { type: 'save', seat, save: save(fray, seat, attribute, difficulty) }
  const trick = saved.save.passed ? null : effectOf(fray, attempt)
  if (trick === null) return [saved]
  if (typeof trick === 'object') return trick
  // A trick holds for the target's next turn, whichever round that falls in.
  const when = inSeat(fray.moments, seat).acted && trick !== 'shove' ? 'next round' : 'now'
  const marked = mark(fray, seat, TRICKS[trick].mark, when)
  return [saved, trick === 'shove' ? throwBack(fray, seat, caster) : marked]
}
