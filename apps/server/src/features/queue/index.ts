import type { Core, Feature } from '../../core/core.ts'
import { queueEvents } from './events.ts'
import { ladderOrigin } from './origin.ts'
import { Queue } from './queue.ts'

/** Pairs accounts for rated duels. */
export function queueFeature(core: Core): Feature {
  const queue = new Queue(core)
  return {
    events: queueEvents(core, queue),
    origin: ladderOrigin(core),
    players: {
      keys: ['Seek.playerId'],
      ban: (tx, playerId) => tx.seek.deleteMany({ where: { playerId } }),
    },
    close: () => queue.close(),
  }
}
