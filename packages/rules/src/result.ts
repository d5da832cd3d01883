/** The ways to leave a duel that is still open. */
export type Withdrawal = 'forfeit' | 'resignation' | 'disqualification'

export const ENDINGS = [
  'stun',
  'prestige',
  'disgrace',
  'defeat',
  'limit',
  'exhaustion',
  'forfeit',
  'resignation',
  'disqualification',
  'deadline',
  'adjourned',
  'abort',
] as const
export type Ending = (typeof ENDINGS)[number]

const REASONS: Record<Exclude<Ending, 'abort' | 'adjourned'>, string> = {
  stun: 'by a stun',
  prestige: 'on Prestige',
  disgrace: 'by the other side’s disgrace',
  defeat: 'as the last left standing',
  limit: 'at the round limit',
  exhaustion: 'on the share of HP left, since nobody can cast any more',
  forfeit: 'by forfeit, after three missed rounds',
  resignation: 'by resignation',
  disqualification: 'by disqualification',
  deadline: 'at the deadline',
}

export interface Result {
  /** A side, or null for a draw. Between two duelists, a side is a seat. */
  winner: number | null
  by: Ending
}

export function describeResult(
  { winner, by }: Result,
  names: readonly string[],
  sides: readonly number[],
): string {
  if (by === 'adjourned') return 'The game master ended the encounter undecided.'
  if (by === 'abort') return 'The duel was called off.'
  if (winner === null && by === 'defeat') return 'A draw: nobody is left standing.'
  if (winner === null) return `A draw, ${REASONS[by]}.`
  const winners = names.filter((_, seat) => sides[seat] === winner)
  const verb = winners.length === 1 ? 'wins' : 'win'
  // Some of a winning side may have fallen.
  const reason = by === 'defeat' && winners.length > 1 ? 'with no foe left standing' : REASONS[by]
  return `${new Intl.ListFormat('en').format(winners)} ${verb} ${reason}.`
}

/** Each side's names as one phrase, such as "Ash and Birch". */
export const partiesOf = (names: readonly string[], sides: readonly number[]) =>
  [...new Set(sides)].map((side) =>
    new Intl.ListFormat('en').format(names.filter((_, seat) => sides[seat] === side)),
  )
