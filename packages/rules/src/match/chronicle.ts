import type { BaseSetup } from '../discipline.ts'
import type { Chronicle } from './match.ts'

export function chronicleOf(match: Chronicle): Chronicle {
  const {
    position,
    players,
    setup,
    entropy,
    opening,
    rounds,
    withdrawals,
    rulings,
    scene,
    result,
    calledOff,
  } = match
  const played = { position, players, setup, entropy, opening, rounds, withdrawals, rulings, scene }
  return { ...played, result, ...(calledOff && { calledOff }) }
}

/** The duel script that plays these rounds again. */
export function scriptOf(
  discipline: string,
  { rules, duelists }: BaseSetup,
  {
    rounds,
    withdrawals,
    rulings = [],
  }: Pick<Chronicle, 'rounds' | 'withdrawals'> & Partial<Chronicle>,
  names: readonly (string | undefined)[],
) {
  const turned = rulings.filter(({ dial }) => dial)
  const standing = turned.filter((_, index) => !turned[index + 1]?.dial?.corrects)
  const reinforcements = rulings.flatMap(({ position, round, arrival }) => {
    if (!arrival) return []
    const adjusted = standing.filter((made) => made.round === round && made.position < position)
    return arrival.seats.map((seat) => ({ round, seat, after: arrival.after + adjusted.length }))
  })
  const adjustments = standing.flatMap(({ round, ruling, dial }) =>
    ruling.type === 'adjust'
      ? [
          {
            round,
            seat: ruling.seat,
            key: ruling.key,
            value: ruling.value,
            after: dial?.after ?? 0,
          },
        ]
      : [],
  )
  return {
    discipline,
    rules,
    duelists: duelists.map((duelist, seat) => ({ ...duelist, name: names[seat] })),
    rounds: rounds.map(({ moves, dice, answers, takesBack }) => ({
      ...(takesBack ? { takeBack: true } : { moves }),
      ...(dice.length > 0 && { dice: dice.map(({ value }) => value) }),
      ...(answers.length > 0 && { answers }),
    })),
    ...(withdrawals.length > 0 && { withdrawals }),
    ...(adjustments.length > 0 && { adjustments }),
    ...(reinforcements.length > 0 && { reinforcements }),
  }
}
