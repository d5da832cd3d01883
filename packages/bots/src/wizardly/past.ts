import type { Result } from '@wandplay/rules'
import type { Move, Pick, Scene, Seat, Setup } from '@wandplay/rules/wizardly'
import { wizardlyAnalyst } from './analyst.ts'
import type { Solution } from './solver/solution.ts'

/** A finished duel with no game master, and the seat of the player who is studied. */
export interface StudiedDuel<Made = Pick> {
  id: string
  seat: Seat
  setup: Setup
  opening: Scene
  rounds: { moves: (Made | null)[]; dice: { value: number }[]; scene: Scene }[]
  result: Result | null
}

/** By variant. */
export type Solutions = Record<string, Solution>

/** Those of the duels that these solutions cover. None of them has a Master's pair. */
export const solvedAmong = (duels: readonly StudiedDuel[], solutions: Solutions) =>
  duels.flatMap((duel) => {
    const verdict = wizardlyAnalyst.classify(duel.opening)
    const solution = 'variant' in verdict && solutions[verdict.variant]
    return solution ? [{ duel: duel as StudiedDuel<Move>, solution }] : []
  })
