import { bySeat, type Move, other, type Scene, SEATS } from '@wandplay/rules/wizardly'
import type { Transcript } from '../../analyst.ts'
import type { Solution } from '../solver/solution.ts'
import { DOUBT, momentOf, Tally, type Turn, turnOf } from './habit.ts'
import { readOf } from './read.ts'

export type StudiedRound = ReturnType<typeof study>['rounds'][number]

/** Goes through a solved duel: what each seat faced, and what it could have read in its foe by then. */
export function study(solution: Solution, { opening, rounds: played }: Transcript<Move, Scene>) {
  const turns = bySeat((): Turn[] => [])
  const tallies = bySeat(() => new Tally())
  const rounds = played.map((round, index) => {
    const before = played[index - 1]?.scene ?? opening
    const moves = bySeat((seat) => round.moves[seat] ?? null)
    const dilemmas = bySeat((seat) => solution.dilemma(before, seat))
    const moments = bySeat((seat) => momentOf(before, seat))
    const reads = bySeat((seat) => {
      const habits = tallies[other(seat)].habits(DOUBT.duel)
      return readOf(habits, moments[other(seat)], dilemmas[seat], moments[seat].duty)
    })
    for (const seat of SEATS) {
      const move = moves[seat]
      if (!move) continue
      const turn = turnOf(moments[seat], move, dilemmas[seat])
      turns[seat].push(turn)
      tallies[seat].add(turn)
    }
    return { before, moves, after: round.scene, dilemmas, reads }
  })
  return { rounds, turns }
}
