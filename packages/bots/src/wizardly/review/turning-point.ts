import { MOVE_TITLES, MOVES, other, type Pair, type Seat } from '@wandplay/rules/wizardly'
import type { Review, ReviewedRound } from '../../analyst.ts'
import { forSeat } from '../outcomes.ts'

/** A smaller swing turns nothing. */
const LEAST_SWING = 0.02

const percent = (chance: number) => `${Math.round(chance * 100)}%`

function causeOf({ choices, guess, dice, ending }: ReviewedRound, gainer: Seat, loser: string) {
  const gained = (swing: number) => (gainer === 0 ? swing : -swing)
  const costly = choices[other(gainer)]
  const fault = costly?.fumble ? 'fumble' : 'choice'
  const causes: [number, string][] = [
    [gained(guess), 'the guess'],
    [gained(dice), 'the dice'],
    [gained(ending), 'how the duel was cut short'],
    [costly?.cost ?? 0, `${loser}’s ${costly?.move ? fault : 'missed round'}`],
  ]
  return causes.reduce((one, next) => (next[0] > one[0] ? next : one))[1]
}

/** The round that did most for whoever stood better at the end, unless the leader gave up. */
export function turningPointOf(
  { opening, rounds, withdrawal }: Pick<Review, 'opening' | 'rounds' | 'withdrawal'>,
  names: Pair<string>,
): Review['turningPoint'] {
  const last = rounds.at(-1)?.winChance ?? opening
  const gainer = (withdrawal?.winChance ?? last) < 0.5 ? 1 : 0
  const givenUp = forSeat(other(gainer), last)
  if (withdrawal && rounds.length > 0 && givenUp >= 0.5 + LEAST_SWING) {
    const left = withdrawal.by === 'resignation' ? 'resigned' : 'was disqualified'
    const text = `After round ${rounds.length}, ${names[other(gainer)]} ${left} while ahead, with a chance of ${percent(givenUp)}.`
    return { round: rounds.length, text }
  }

  const [turn] = rounds
    .map((round, index) => ({
      round,
      from: forSeat(gainer, rounds[index - 1]?.winChance ?? opening),
      to: forSeat(gainer, round.winChance),
    }))
    .sort((one, next) => next.to - next.from - (one.to - one.from))
  if (!turn || turn.to - turn.from < LEAST_SWING) return null

  const { round, from, to } = turn
  const deed = (seat: Seat) => {
    const move = MOVES.find((each) => each === round.choices[seat]?.move)
    return `${names[seat]}’s ${move ? MOVE_TITLES[move] : 'missed round'}`
  }
  const swing = `${names[gainer]}’s chance rose from ${percent(from)} to ${percent(to)}`
  const cause = causeOf(round, gainer, names[other(gainer)])
  const met = `In round ${round.round}, ${deed(gainer)} met ${deed(other(gainer))}`
  return { round: round.round, text: `${met}, and ${swing}. That was mostly ${cause}.` }
}
