import type { Discipline } from '../discipline.ts'

interface Habits {
  duels: number
  /** How often each move was made. */
  moves: Record<string, number>
  /** For each move, how often each other came next. */
  after: Record<string, Record<string, number>>
}

/** Counts one duelist's moves, given duel by duel. A null move is a missed round. */
export function habitsOf(discipline: Discipline, duels: readonly (readonly unknown[])[]): Habits {
  const habits: Habits = { duels: duels.length, moves: {}, after: {} }
  for (const duel of duels) {
    const made = duel.flatMap<string | null>((move) =>
      move === null ? [null] : discipline.habits(move),
    )
    for (const [index, move] of made.entries()) {
      if (move === null) continue
      habits.moves[move] = (habits.moves[move] ?? 0) + 1
      const previous = made[index - 1]
      if (!previous) continue
      const sequels = habits.after[previous] ?? {}
      habits.after[previous] = { ...sequels, [move]: (sequels[move] ?? 0) + 1 }
    }
  }
  return habits
}
