import { tellAnswer, tellHabit } from '@wandplay/bots'
import type { Insights } from '@wandplay/protocol'
import type { Core, Feature } from '../../core/core.ts'
import { accountNamed } from '../../core/players/names.ts'
import type { Prisma } from '../../generated/prisma/client.ts'
import type { Asker } from '../../platform/workers/fair-queue.ts'
import { pastSeats, studier } from '../analysis/past.ts'
import { drawInsights } from './tasks.ts'
import { assertUnaided } from './unaided.ts'

/** What a player's past duels say of them: to themselves, and to a rival who scouts them. */
export function insightsFeature(core: Core): Feature {
  const { db } = core
  const study = studier(core, drawInsights)

  /** A null name is the caller's own. */
  async function insightsAt(asker: Asker, where: Prisma.SeatWhereInput, name: string | null) {
    // The academy drills one answer to each opponent, and that is no habit of the pupil's.
    const seats = await pastSeats(core, { ...where, NOT: { match: { origin: 'academy' } } })
    const { accuracy, reader, ...counts } = await study(asker, seats)
    const habit = reader?.habit
    const text = habit && `${tellHabit(habit, name, 'an opponent')} ${tellAnswer(habit)}`
    const endOf = (match: string) => seats.find(({ id }) => id === match)?.endedAt?.toISOString()
    return {
      ...counts,
      accuracy: accuracy.map((each) => ({ ...each, endedAt: endOf(each.match) ?? '' })).reverse(),
      reader: reader && { ...reader, habit: habit && text ? { ...habit, text } : null },
    } satisfies Insights
  }

  return {
    routes: {
      async 'GET /api/me/insights'({ caller, asker }) {
        await assertUnaided(db, caller.id, caller.id)
        return insightsAt(asker, { playerId: caller.id }, null)
      },
      async 'GET /api/players/:name/insights'({ params, caller, asker }) {
        const { playerId, player } = await accountNamed(db, params.name)
        await assertUnaided(db, playerId, caller?.id)
        return insightsAt(asker, { playerId, shownAt: { not: null } }, player.name)
      },
    },
  }
}
