import type { Result } from '@wandplay/rules'
import {
  type Duel,
  type Duelist,
  type Pair,
  type Pick,
  resolveRound,
  rollInitiative,
} from '@wandplay/rules/wizardly'

interface Outcome {
  chance: number
  duel: Duel
}

const FACES = [1, 2, 3, 4, 5, 6]
/** A die that no modifier makes up for. */
const LOADED = 99

/** Seat 0's chance to win initiative. A tie is thrown again, so it only thins out the rest. */
function raceOdds(duelists: Pair<Duelist>) {
  const winners = FACES.flatMap((first) =>
    FACES.flatMap((second) => {
      const dice = [first, second, LOADED]
      const { winner, throws } = rollInitiative(duelists, () => dice.shift() ?? 0)
      return throws.length > 1 ? [] : [winner]
    }),
  )
  return winners.filter((winner) => winner === 0).length / winners.length
}

/** Asks the rules for every way that a round of this duel can turn out, with its chance. */
export function outcomesIn(duel: Duel) {
  const odds = raceOdds(duel.duelists)
  return function outcomesOf(picks: Pair<Pick | null>, dice: number[] = []): Outcome[] {
    let thrown = 0
    const { state } = resolveRound(duel, picks, () => dice[thrown++] ?? (thrown % 2) * LOADED)
    if (thrown <= dice.length) return [{ chance: 1, duel: state }]
    const given = (share: number, race: number[]) =>
      outcomesOf(picks, [...dice, ...race]).map((end) => ({ ...end, chance: end.chance * share }))
    return [...given(odds, [LOADED, 0]), ...given(1 - odds, [0, LOADED])]
  }
}

export const expected = (outcomes: Outcome[], worth: (duel: Duel) => number) =>
  outcomes.reduce((sum, { chance, duel }) => sum + chance * worth(duel), 0)

/** What a result is worth to seat 0. */
export const scoreOf = ({ winner }: Result) => (winner === null ? 0.5 : 1 - winner)

/** Turns seat 0's chance into this seat's. */
export const forSeat = (seat: number, chance: number) => (seat === 0 ? chance : 1 - chance)
