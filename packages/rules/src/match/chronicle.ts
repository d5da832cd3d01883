import type { BaseSetup } from '../discipline.ts'
import type { Chronicle } from './match.ts'

export function chronicleOf(match: Chronicle): Chronicle {
  const { position, players, setup, entropy, opening, rounds, withdrawals, scene, result } = match
  return { position, players, setup, entropy, opening, rounds, withdrawals, scene, result }
}

/** The duel script that plays these rounds again. */
export function scriptOf(
  discipline: string,
  { rules, duelists }: BaseSetup,
  { rounds, withdrawals }: Pick<Chronicle, 'rounds' | 'withdrawals'>,
  names: readonly (string | undefined)[],
) {
  return {
    discipline,
    rules,
    duelists: duelists.map((duelist, seat) => ({ ...duelist, name: names[seat] })),
    rounds: rounds.map(({ moves, dice, answers }) => ({
      moves,
      ...(dice.length > 0 && { dice: dice.map(({ value }) => value) }),
      ...(answers.length > 0 && { answers }),
    })),
    ...(withdrawals.length > 0 && { withdrawals }),
  }
}
