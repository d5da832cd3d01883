import type { BotView } from '../bot.ts'

const MEMORY = 12
/** However a seat has played, it is expected to play soundly at least this often. */
const DOUBT = 0.15

/** Where a seat's last move was made before, the place of the one that followed it. */
function sequelIn(moves: readonly string[]) {
  const before = moves.slice(0, -1).lastIndexOf(moves.at(-1) ?? '')
  return before < 0 ? null : before + 1
}

/**
 * What a seat may do out of habit: follow its last move as it did before, or make any of its moves
 * again. Each has a chance by how often it has been true, and what is left is for sound play.
 */
export function hunchesAbout({ rounds }: BotView, seat: number) {
  const moves = rounds.slice(-MEMORY).flatMap((round) => round.moves[seat] ?? [])
  const keys = moves.map((move) => JSON.stringify(move))
  const tests = keys.flatMap((key, nth) => {
    const sequel = sequelIn(keys.slice(0, nth))
    return sequel === null ? [] : keys[sequel] === key
  })
  const sequel = sequelIn(keys)
  const inOrder = sequel === null ? 0 : (tests.filter(Boolean).length + 0.3) / (tests.length + 1.2)
  const again = (keys.length - new Set(keys).size + 0.6) / (keys.length + 1)
  return moves.map((move, nth) => {
    const chance = (nth === sequel ? inOrder : 0) + ((1 - inOrder) * again) / moves.length
    return { move, chance: chance * (1 - DOUBT) }
  })
}
