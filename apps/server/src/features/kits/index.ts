import type { Core, Feature } from '../../core/core.ts'
import { handOverKits, keepKit, packsOf, readKit } from './kits.ts'

/** What a player has chosen to bring to a discipline’s duels. */
export function kitsFeature(core: Core): Feature {
  const { db } = core
  return {
    routes: {
      'GET /api/me/kits/:discipline': ({ caller, params }) =>
        readKit(db, caller.id, params.discipline),
      'PUT /api/me/kits/:discipline': ({ caller, params, body }) =>
        keepKit(db, caller.id, params.discipline, body),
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
      merge: handOverKits,
    },
  }
}
