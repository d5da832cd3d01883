import type { BotView } from '../bot.ts'

const MEMORY = 12

/** Where a seat's last move was made before, the place of the one that followed it. */
function sequelIn(moves: readonly string[]) {
  const before = moves.slice(0, -1).lastIndexOf(moves.at(-1) ?? '')
  return before < 0 ? null : before + 1
}

/** What a seat will do if it is repeating itself, and how far that has been true of it. */
export function hunchAbout({ rounds }: BotView, seat: number) {
  const moves = rounds.slice(-MEMORY).flatMap((round) => round.moves[seat] ?? [])
  const keys = moves.map((move) => JSON.stringify(move))
  const tests = keys.flatMap((key, nth) => {
    const sequel = sequelIn(keys.slice(0, nth))
    return sequel === null ? [] : keys[sequel] === key
  })
  const sequel = sequelIn(keys)
  const trust = (tests.filter(Boolean).length + 0.4) / (tests.length + 1.5)
  return sequel === null ? null : { move: moves[sequel], trust }
}
