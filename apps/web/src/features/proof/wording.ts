import { counted } from '@wandplay/rules'
import type { Coverage } from '@wandplay/rules/proof'

export function headlineOf({ since, partial, typedDice }: Coverage) {
  const checked = typedDice > 0 ? 'Seals checked' : 'Seals and dice checked'
  const late = since !== null && since > 1 ? ` from round ${since}` : ''
  return [
    since === null ? 'The record adds up' : checked + late,
    partial && 'partial record',
    typedDice > 0 && 'real dice unproved',
  ]
    .filter(Boolean)
    .join(' · ')
}

export function checksOfRecord({ partial, typedDice }: Pick<Coverage, 'partial' | 'typedDice'>) {
  const dice = typedDice > 0 ? 'every die that was not typed in' : 'every die'
  const fits = `Every move in the record fits its seal, ${dice} comes from the seed`
  return [
    partial
      ? `${fits}. Only the game master’s record has the sheets, so the rules and the result were not checked.`
      : `${fits}, and the rules lead to this result.`,
    ...(typedDice > 0
      ? [`The game master typed in ${counted(typedDice, 'real roll')}, which nothing can prove.`]
      : []),
  ]
}

/** Says what was checked, and claims no more than this browser saw. */
export function checksOf(coverage: Coverage) {
  const { since, rounds, reveals, seals, ownMoves, ownEntropy } = coverage
  const record = checksOfRecord(coverage)
  if (since === null) {
    return [
      ...record,
      'This browser has no notes from during the duel, so it cannot say that the record is what happened.',
    ]
  }
  return [
    ...record,
    since === 1
      ? 'The seed is the one promised before any die was thrown.'
      : `The seed is the one promised when you came, in round ${since}. For earlier rounds you have only the record’s word.`,
    rounds > 0 && `This browser saw ${reveals} of ${counted(rounds, 'round')} revealed.`,
    seals > 0 && `It saw ${counted(seals, 'move')} sealed, and later opened unchanged.`,
    ownMoves > 0 && `${counted(ownMoves, 'move')} of yours went in as sent.`,
    ownEntropy && 'Its own random share went into the dice.',
  ].filter((check) => check !== false)
}
