import type { Review, ReviewedRound } from '@wandplay/protocol'

const percent = (chance: number) => `${(100 * chance).toFixed(1)}%`
const points = (chance: number) => (100 * Math.abs(chance)).toFixed(1)
const swing = (chance: number) => `${chance < 0 ? '−' : '+'}${points(chance)}`

function roundOf({ round, winChance, choices, ...swings }: ReviewedRound, names: string[]) {
  const chosen = choices.map(({ move, mix, cost, grade, fumble, read }, seat) => {
    const best = mix
      .filter(({ share }) => share >= 0.005)
      .map((option) => `${option.move} ${Math.round(100 * option.share)}%`)
    const verdict = grade === 'best' ? 'as good as any' : `${grade}, cost ${points(cost)} points`
    return [
      `${names[seat]}: ${move ?? 'no move'} (${fumble ? `fumble, ${grade}` : verdict}).`,
      fumble?.text,
      `Best mix: ${best.join(', ')}.`,
      read && `${read.habit} The answer to that is ${read.move}.`,
    ]
      .filter(Boolean)
      .join(' ')
  })
  const luck = Object.entries(swings).flatMap(([part, size]) =>
    size ? [`${part} ${swing(size)}`] : [],
  )
  const chance = `${names[0]}’s chance: ${percent(winChance)}`
  const outcome = luck.length > 0 ? `${chance} (${luck.join(', ')}).` : `${chance}.`
  return [`Round ${round}`, ...chosen, outcome].join('\n  ')
}

/** A review for the terminal. */
export function reportOf(title: string, review: Review, names: string[]): string {
  const seats = review.seats.map(({ accuracy, cost, guess, dice, habit }, seat) =>
    [
      `${names[seat]}:`,
      accuracy !== null && `accuracy ${percent(accuracy)}.`,
      `Choices cost ${points(cost)} points, guesses gave ${swing(guess)} and dice ${swing(dice)}.`,
      habit,
    ]
      .filter(Boolean)
      .join(' '),
  )
  const left = review.withdrawal
  const withdrawal =
    left &&
    `${names[left.seat]} leaves by ${left.by}. ${names[0]}’s chance: ${percent(left.winChance)} (ending ${swing(left.ending)}).`
  return [
    `${title}: ${new Intl.ListFormat('en').format(names)}`,
    `${names[0]}’s chance at the start: ${percent(review.opening)}.`,
    ...review.rounds.map((round) => roundOf(round, names)),
    ...(withdrawal ? [withdrawal] : []),
    ...(review.turningPoint ? [review.turningPoint.text] : []),
    seats.join('\n'),
    review.caveats.join('\n'),
  ].join('\n\n')
}
