import type { Core, Feature } from '../../core/core.ts'
import { repack } from '../../core/matches/repack.ts'
import { handOverKits, keepKit, overfullKits, packsOf, readKit } from './kits.ts'

/** What a player has chosen to bring to a discipline’s duels. */
export function kitsFeature(core: Core): Feature {
  const { db } = core
  return {
    routes: {
      'GET /api/me/kits/:discipline': ({ caller, params }) =>
        readKit(db, caller.id, params.discipline),
      async 'PUT /api/me/kits/:discipline'({ caller, params, body }) {
        const kept = await keepKit(db, caller.id, params.discipline, body)
        await repack(core, caller, params.discipline)
        return kept
      },
    },
    equip: (tx, { discipline, level, rated }, players) =>
      packsOf(
        tx,
        discipline,
        players.map(({ id }) => id),
        !level && !rated,
      ),
    players: {
      keys: ['Kit.playerId'],
      include: { kits: { omit: { playerId: true } } },
      delete: (tx, playerId) => tx.kit.deleteMany({ where: { playerId } }),
      obstacles: overfullKits,
      merge: handOverKits,
    },
  }
}
