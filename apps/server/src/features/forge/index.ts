import type { Player } from '@wandplay/protocol'
import type { Core, Feature } from '../../core/core.ts'
import { repack } from '../../core/matches/repack.ts'
import type { Tx } from '../../platform/database/database.ts'
import { blendWands, craftWand, destroyWand, dropWand, identifyWand } from './deeds.ts'
import { atForge, forgeOf, forgetHero, handOverWands, overloaded, UNLIT_FORGE } from './hero.ts'
import { acceptOffer, offerWand, readOffer, withdrawOffer } from './offers.ts'

/** Heroes, and the wands that they make and trade. */
export function forgeFeature(core: Core): Feature {
  const { db } = core
  const deed = <T>({ id }: Player, act: (tx: Tx, owner: string) => Promise<T>) =>
    atForge(db, [id], (tx) => act(tx, id))
  /** A deed that may change a packed wand. */
  const rework: typeof deed = async (hero, act) => {
    const done = await deed(hero, act)
    await repack(core, hero, 'incantation')
    return done
  }

  return {
    routes: {
      'GET /api/forge': async ({ caller }) => (caller ? forgeOf(db, caller.id) : UNLIT_FORGE),
      'POST /api/forge/craft': ({ caller, body }) =>
        deed(caller, (...by) => craftWand(...by, body)),
      'POST /api/forge/blend': ({ caller, body }) =>
        rework(caller, (...by) => blendWands(...by, body.wands)),
      'POST /api/forge/wands/:id/destroy': ({ caller, params, body }) =>
        rework(caller, (...by) => destroyWand(...by, params.id, body.element)),
      'POST /api/forge/wands/:id/drop': ({ caller, params }) =>
        rework(caller, (...by) => dropWand(...by, params.id)),
      'POST /api/forge/wands/:id/identify': ({ caller, params, body }) =>
        deed(caller, (...by) => identifyWand(...by, params.id, body.lens)),
      'POST /api/forge/wands/:id/offer': ({ caller, params, body }) =>
        deed(caller, (...by) => offerWand(...by, params.id, body.place)),
      'POST /api/forge/wands/:id/withdraw': ({ caller, params }) =>
        deed(caller, (...by) => withdrawOffer(...by, params.id)),
      'GET /api/forge/offers/:id': ({ params }) => readOffer(db, params.id),
      'POST /api/forge/offers/:id/accept': ({ caller, params }) =>
        acceptOffer(core, caller.id, params.id),
    },
    players: {
      keys: ['Hero.playerId', 'Gear.ownerId'],
      export: async (playerId) => ({ forge: await forgeOf(db, playerId) }),
      delete: forgetHero,
      belongings: async (ownerId) => ({ wands: await db.gear.count({ where: { ownerId } }) }),
      obstacles: overloaded,
      merge: handOverWands,
      idleGuest: { hero: null },
    },
  }
}
