import { matchPath } from '@wandplay/protocol'
import type { Core, Feature } from '../../core/core.ts'
import { accountRequired } from '../../platform/runtime/refusal.ts'
import { lockDuelists } from '../ladder/duelists.ts'
import { queueEvents } from './events.ts'
import { ladderOrigin } from './origin.ts'
import { Queue } from './queue.ts'

/** Pairs accounts for rated duels. */
export function queueFeature(core: Core): Feature {
  const queue = new Queue(core)
  return {
    routes: {
      async 'POST /api/seeks/:id/accept'({ caller, params, linkBase }) {
        if (caller.kind !== 'account') throw accountRequired('Rated duels need an account.')
        const id = await queue.accept(params.id, caller.id)
        return { id, url: linkBase + matchPath(id) }
      },
    },
    events: queueEvents(core, queue),
    origin: ladderOrigin(core),
    players: {
      keys: ['Seek.playerId'],
      async ban(tx, playerId) {
        await lockDuelists(tx, [playerId])
        await tx.seek.deleteMany({ where: { playerId } })
      },
    },
    close: () => queue.close(),
  }
}
