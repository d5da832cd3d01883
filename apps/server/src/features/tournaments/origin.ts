import type { Needs } from '../../core/core.ts'
import type { Origin } from '../../core/matches/origin.ts'
import { seatedIn } from '../../core/matches/origin.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'

/** An ending needs nothing here: the scheduler looks for finished duels. */
export const tournamentOrigin = ({ db }: Needs<'db'>): Origin => ({
  name: 'tournament',
  endsItsOwn: true,

  async describe(ids) {
    const duels = await db.tournamentDuel.findMany({
      where: { matchId: { in: ids } },
      select: { matchId: true, tournament: { select: { id: true, name: true } } },
    })
    return duels.map(({ matchId, tournament }) => ({ id: matchId, tournament }))
  },

  async counts(tx, { charter, result }) {
    if (result.by !== 'forfeit') return result.by !== 'deadline'
    // One that lapses after a long outage is played again.
    const where = { matchId: charter.id, tournament: { deserted: true } }
    return (await tx.tournamentDuel.count({ where })) === 0
  },

  rematch() {
    throw new Refusal('tournament.refused', 'The tournament begins the next duel.')
  },

  dependsOn: (playerId) => ({
    OR: [seatedIn(playerId), { fixture: { tournament: { organiserId: playerId } } }],
  }),
})
