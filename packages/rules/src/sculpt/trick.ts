import { type Question, REFEREE } from '../discipline.ts'
import { inSeat } from './duel.ts'
import type { Effect } from './events.ts'
import { type Fray, mark, save, throwBack } from './fray.ts'
import type { Move } from './moves.ts'
import { ATTRIBUTES, type Attribute, SCORE_TITLES } from './sheet.ts'
import { isWaryOf, TRICK_NAMES, TRICKS, type Trick } from './tricks.ts'

export type Asking = { question: Question }

const askReferee = (prompt: string, options: Question['options']): Asking => ({
  question: { seat: REFEREE, prompt, options },
})

const saveOption = (attribute: Attribute) => `${SCORE_TITLES[attribute]} save`

/** The save against a trick. For a described one the game master chooses it, or disallows it. */
export function saveAgainst(fray: Fray, { trick, describe }: Move): Attribute | null | Asking {
  if (trick) return TRICKS[trick].save
  const answer = fray.answers.shift()
  if (answer !== undefined) return ATTRIBUTES.find((each) => saveOption(each) === answer) ?? null
  return askReferee(`A trick: “${describe}” Which save resists it?`, [
    saveOption('str'),
    saveOption('dex'),
    saveOption('wil'),
    'Disallow',
  ])
}

function effectOf(fray: Fray, target: number, { trick, describe }: Move): Trick | null | Asking {
  if (trick) return trick
  const open = TRICK_NAMES.filter((each) => !isWaryOf(inSeat(fray.fighters, target), each))
  const answer = fray.answers.shift()
  if (answer !== undefined) return open.find((each) => TRICKS[each].title === answer) ?? null
  return askReferee(`The save against “${describe}” fails. What does the trick do?`, [
    'Only as described',
    ...open.map((each) => TRICKS[each].title),
  ])
}

interface Attempt {
  caster: number
  target: number
  move: Move
  attribute: Attribute
  difficulty: number
}

export function landTrick(fray: Fray, attempt: Attempt): Effect[] | Asking {
  const { caster, target: seat, move, attribute, difficulty } = attempt
  const target = inSeat(fray.fighters, seat)
  if (move.trick && isWaryOf(target, move.trick)) return [{ type: 'wary', seat }]
  const saved: Effect = { type: 'save', seat, save: save(fray, seat, attribute, difficulty) }
  const trick = saved.save.passed ? null : effectOf(fray, seat, move)
  if (trick === null) return [saved]
  if (typeof trick === 'object') return trick
  // A trick holds for the target's next turn, whichever round that falls in.
  const when = target.acted && trick !== 'shove' ? 'next round' : 'now'
  const marked = mark(fray, seat, TRICKS[trick].mark, when)
  return [saved, trick === 'shove' ? throwBack(fray, seat, caster) : marked]
}
