import type { Puzzle } from '@wandplay/protocol'
import { recordingDice } from '@wandplay/rules'
import { bySeat, MOVES, type Move, resolveRound, startDuel } from '@wandplay/rules/wizardly'
import type { DuelView } from '../../disciplines/wizardly/board/view.ts'
import { bareView } from '../../match/bareView.ts'

export const namesIn = ({ seat }: Puzzle) =>
  bySeat((each) => (each === seat ? 'Challenger' : 'Rival'))

/** A puzzle as the view that a server would send, so that the real arena and hand can show it. */
export function viewOf(puzzle: Puzzle, move: Move | null): DuelView {
  const { id, script, seat } = puzzle
  const opening = startDuel(script)
  let scene = opening
  const rounds = script.rounds.map(({ moves, dice: thrown }, index) => {
    const left = [...thrown]
    const { roll, rolls: dice } = recordingDice(() => left.shift() ?? 1)
    const { state, events } = resolveRound(
      scene,
      bySeat((each) => moves[each] ?? null),
      roll,
    )
    scene = state
    return { round: index + 1, moves, dice, events, scene, salts: [], seals: [], answers: [] }
  })
  const seats = namesIn(puzzle).map((name, side) => ({
    side,
    player: { id: name, name, kind: 'guest', bot: false } as const,
    character: null,
    rating: null,
  }))
  return {
    ...bareView(seats, rounds, opening),
    id,
    discipline: script.discipline,
    rulesVersion: script.rulesVersion,
    seat,
    result: null,
    move,
    choices: move ? [] : [...MOVES],
  }
}
