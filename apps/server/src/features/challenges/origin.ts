import { disciplineById } from '@wandplay/rules'
import { judgeCallOff, judgeDeadline } from '@wandplay/rules/match'
import type { Needs } from '../../core/core.ts'
import type { Origin } from '../../core/matches/origin.ts'
import { GONE } from '../../core/players/players.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'

/** A challenge, practice against a built-in opponent, or a rematch of either. */
export const friendlyOrigin = ({ newMatches }: Needs<'newMatches'>): Origin => ({
  name: 'friendly',
  waits: true,
  // Nobody else depends on its result, so one that a player never saw is called off.
  timeUp: (match) => judgeDeadline(match, true),
  callOff: (match, player) => judgeCallOff(match, player, true),

  async rematch(tx, last, players) {
    // An offer outlives the account that made it.
    if (await tx.player.count({ where: { id: { in: players }, ...GONE } })) {
      throw new Refusal('match.over', 'An opponent has left, so there is no rematch.')
    }
    // It is a new duel, so the newest rules read the old terms.
    const discipline = disciplineById(last.discipline)
    const terms = {
      ...last,
      discipline,
      setup: discipline.setup.parse(last.setup),
      referee: undefined,
    }
    return () => newMatches.pair(tx, { terms, players })
  },
})
