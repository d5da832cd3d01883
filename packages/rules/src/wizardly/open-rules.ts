import type { OpenRules } from '../open-rules.ts'
import { asSeat, bySeat } from './duel.ts'
import { MOVES, type Pick } from './moves.ts'
import { mayPair } from './perks.ts'
import { resolveRound } from './round.ts'
import { isOpen, type SeenScene, sceneOf } from './veil.ts'

const PAIRS = MOVES.flatMap((first) => MOVES.map((second): Pick => [first, second]))

export const openRules: OpenRules<SeenScene, Pick> = {
  version: 1,

  // Fumbles are among them: the rules allow a duelist to break a duty.
  choices: ({ duelists }, seat) => [...MOVES, ...(mayPair(duelists[asSeat(seat)]) ? PAIRS : [])],

  isOpen,

  play(scene, moves, roll) {
    if (!isOpen(scene)) throw new Error('A round cannot be worked out behind a veil')
    const picks = bySeat((seat) => moves[seat] ?? null)
    // The count of rounds bears on the result alone, which is the server's to tell.
    const { state, events } = resolveRound({ ...scene, roundsPlayed: 0, result: null }, picks, roll)
    return { events, scene: sceneOf(state) }
  },
}
