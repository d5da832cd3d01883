import { matchPath } from '@wandplay/protocol'
import type { Core, Feature } from '../../core/core.ts'
import { accountNamed } from '../../core/players/names.ts'
import { addressLimit } from '../challenges/address-limit.ts'
import { academyOrigin, debriefOf, duelWith, opponentCalled } from './duels.ts'
import { forgetLessons, handOverLessons, lessonsOf, noteLessons } from './lessons.ts'
import { opponentsFor } from './progress.ts'

/** The tutorial's lessons, and the opponents that come after them. */
export function academyFeature(core: Core): Feature {
  const { db, outbox, matches } = core
  const counted = addressLimit(core)
  return {
    routes: {
      'GET /api/academy': async ({ caller }) => ({
        lessons: caller ? await lessonsOf(db, caller.id) : [],
        opponents: await opponentsFor(db, caller?.id),
      }),
      async 'POST /api/academy/lessons'({ caller, body: { discipline, lessons } }) {
        await noteLessons(
          db,
          caller.id,
          lessons.map((lesson) => ({ discipline, lesson })),
        )
      },
      async 'POST /api/academy/opponents/:id/duels'({ caller, params, address, linkBase }) {
        const opponent = opponentCalled(params.id)
        const sitting = { pupil: caller.id, opponent, hostAddress: await counted(address) }
        const id = await outbox.transaction((tx) => duelWith(core, tx, sitting))
        await matches.begin(id)
        return { id, url: linkBase + matchPath(id) }
      },
      'GET /api/academy/duels/:id': ({ caller, params }) => debriefOf(core, params.id, caller),
      async 'GET /api/players/:name/academy'({ params }) {
        const opponents = await opponentsFor(db, (await accountNamed(db, params.name)).playerId)
        const beaten = opponents.filter(({ status }) => status === 'beaten')
        return { beaten: beaten.map(({ player }) => player), total: opponents.length }
      },
    },
    origin: academyOrigin(core),
    players: {
      keys: ['Lesson.playerId'],
      include: { lessons: { omit: { playerId: true } } },
      delete: forgetLessons,
      merge: handOverLessons,
      idleGuest: { lessons: { none: {} } },
    },
  }
}
