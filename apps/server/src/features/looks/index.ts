import type { Core, Feature } from '../../core/core.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import { Prisma } from '../../generated/prisma/client.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'

/** How a player's wizard appears. The look is a column of the player, so it goes wherever their name does. */
export function looksFeature({ db, limits, players }: Core): Feature {
  return {
    routes: {
      async 'PUT /api/me/look'({ caller: { id }, body }) {
        await limits.spend('looks', id)
        const [player] = await db.player.updateManyAndReturn({
          where: { id, kind: { not: 'deleted' } },
          data: { look: body },
          select: PUBLIC_PLAYER,
        })
        if (!player) throw new Refusal('player.not_found', 'You have just been signed out.')
        await players.changed(id)
        return player
      },
    },
    players: {
      keys: [],
      delete: (tx, id) =>
        tx.player.updateMany({
          where: { OR: [{ id }, { heirId: id }] },
          data: { look: Prisma.DbNull, ornaments: [] },
        }),
      // An account keeps a look that it chose.
      merge: (tx, guestId, accountId) => tx.$executeRaw`
        UPDATE "Player" SET look = guest.look FROM "Player" guest
        WHERE guest.id = ${guestId} AND guest.look IS NOT NULL
          AND "Player".id = ${accountId} AND "Player".look IS NULL AND "Player".kind = 'account'`,
    },
  }
}
