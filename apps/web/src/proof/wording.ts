import type { Borne } from '@wandplay/rules/proof'

const count = (many: number, noun: string) => `${many} ${noun}${many === 1 ? '' : 's'}`

export function headlineOf({ since }: Borne) {
  if (since === null) return 'The record adds up'
  return since === 1 ? 'Seals and dice checked' : `Seals and dice checked from round ${since}`
}

/** Says what was checked, and claims no more than this browser saw. */
export function checksOf({ since, rounds, reveals, seals, ownMoves, ownEntropy }: Borne) {
  const record =
    'Every move in the record fits its seal, every die comes from the seed, and the rules lead to this result.'
  if (since === null) {
    return [
      record,
      'This browser has no notes from during the duel, so it cannot say that the record is what happened.',
    ]
  }
  return [
    record,
    since === 1
      ? 'The seed is the one promised before any die was thrown.'
      : `The seed is the one promised when you came, in round ${since}. For earlier rounds you have only the record’s word.`,
    rounds > 0 && `This browser saw ${reveals} of ${count(rounds, 'round')} revealed.`,
    seals > 0 && `It saw ${count(seals, 'move')} sealed, and later opened unchanged.`,
    ownMoves > 0 && `${count(ownMoves, 'move')} of yours went in as sent.`,
    ownEntropy && 'Its own random share went into the dice.',
  ].filter((check) => check !== false)
}
