import { generateVAPIDKeys } from 'web-push'
import type { Core, Feature } from '../../core/core.ts'
import { Courier } from './courier.ts'
import { enrol } from './devices.ts'

export const PUSH_MS = 1000

const THE_KEY = { id: 1 }

/** Web Push, which brings notices to a closed tab. A device goes with its session, so none is kept. */
export function pushFeature(core: Core): Feature {
  const { db, chores } = core
  const readKey = () => db.pushKey.findUniqueOrThrow({ where: THE_KEY })
  let courier: Courier | undefined
  chores.every(PUSH_MS, 'push notices', () => courier?.round())

  return {
    routes: {
      'GET /api/push': async () => ({ key: (await readKey()).publicKey }),
      'PUT /api/push': ({ caller, body, linkBase }) => enrol(core, caller, body, linkBase),
      'DELETE /api/push': ({ caller }) =>
        db.device.deleteMany({ where: { tokenHash: caller.session } }),
    },
    players: {
      keys: [],
      export: async (playerId) => ({
        devices: await db.device.findMany({
          where: { session: { playerId } },
          select: { endpoint: true, seenAt: true },
        }),
      }),
    },
    async start() {
      // Of nodes that start together, the first to store its key gives it to all.
      const data = { ...THE_KEY, ...generateVAPIDKeys() }
      await db.pushKey.createMany({ data, skipDuplicates: true })
      courier = new Courier(core, await readKey())
    },
    close: () => courier?.close(),
  }
}
