import type { Player, TournamentTerms } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { openSetup } from '../../core/matches/charter.ts'
import { asJson } from '../../platform/database/json.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { accountRequired, invalid } from '../../platform/runtime/refusal.ts'
import { assertRatable, planOf, scheduleOf } from './plan.ts'

/** Opens a tournament for signing up, and gives its id. */
export async function openTournament(
  { db, limits, time, news, rater }: Needs<'db' | 'limits' | 'time' | 'news' | 'rater'>,
  organiser: Player,
  request: TournamentTerms,
) {
  if (organiser.kind !== 'account') {
    throw accountRequired('Running a tournament needs an account.')
  }
  const { rules, duelists, startsAt = null, ...terms } = request
  const setup = openSetup(request)
  const discipline = disciplineById(terms.discipline)
  if (discipline.sides(setup).join() !== '0,1') {
    throw invalid('duelists: a tournament’s duels have two seats, one on each side')
  }
  // A tournament's clock can be changed after its rules are set.
  if (setup.rules.byHeart) throw invalid('rules.byHeart: only a challenge can be played by heart')
  if (terms.rated) assertRatable({ rater }, { ...terms, discipline, setup })
  const now = time.now()
  const plan = { ...planOf(terms.format, terms), ...scheduleOf(startsAt, now) }

  await limits.spend('tournaments', organiser.id)
  const id = newId()
  await db.tournament.create({
    data: {
      ...terms,
      ...plan,
      id,
      organiserId: organiser.id,
      rulesVersion: discipline.version,
      setup: asJson(setup),
      status: 'open',
      createdAt: new Date(now),
    },
    select: { id: true },
  })
  news.publish('tournaments')
  return id
}
