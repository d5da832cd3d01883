import type { Core, Feature } from '../../core/core.ts'
import { giveCookie, isAdmin, renewCookie } from '../../core/players/identity.ts'
import { isRetired, nameTaken } from '../../core/players/names.ts'
import { openSession, PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { wasRenamed } from '../admin/acts.ts'
import { guestName } from './guest-names.ts'

const fixed = (message: string) => new Refusal('account.fixed_name', message)

/** Playing with no account, and knowing who one is. */
export function guestsFeature(core: Core): Feature {
  const { db, limits, players, settings, time } = core
  return {
    routes: {
      async 'POST /api/guests'({ body, address }, reply) {
        await limits.spend('guests', address)
        const name = await guestName(db, body.name)
        const data = { id: newId(), name, kind: 'guest', createdAt: new Date(time.now()) } as const
        const session = await db.$transaction(async (tx) => ({
          ...(await tx.player.create({ data, select: PUBLIC_PLAYER })),
          token: await openSession(tx, data.id),
        }))
        await giveCookie(core, reply, session.token)
        return session
      },

      async 'GET /api/me'({ caller }, reply) {
        renewCookie(settings, reply, caller)
        return { player: caller, admin: await isAdmin(db, caller) }
      },

      'GET /api/me/belongings': ({ caller }) => players.belongings(caller.id),

      async 'PATCH /api/me'({ caller: { id, kind }, body }) {
        if (kind !== 'guest') throw fixed('Only an administrator can rename an account.')
        if (await wasRenamed(db, id)) throw fixed('An administrator chose your name, so it stays.')
        if (await isRetired(db, body.name)) throw nameTaken()
        const player = await db.player.update({
          where: { id, kind },
          data: { name: await guestName(db, body.name) },
          select: PUBLIC_PLAYER,
        })
        await players.changed(id)
        return player
      },
    },
    players: {
      keys: ['Player.heirId'],
      include: { guests: { select: { id: true, name: true, mergedAt: true } } },
    },
  }
}
