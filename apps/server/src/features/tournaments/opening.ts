import type { Player, TournamentTerms } from '@wandplay/protocol'
import { disciplineById } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { openSetup } from '../../core/matches/charter.ts'
import { asJson } from '../../platform/database/json.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { accountRequired, invalid } from '../../platform/runtime/refusal.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'

const FURTHEST_START_MS = 365 * DAY_MS
/** A browser's clock, or a form filled in slowly, may put "now" a little in the past. */
const LATE_MS = 60_000

/** Opens a tournament for signing up, and gives its id. */
export async function openTournament(
  { db, limits, time, news }: Needs<'db' | 'limits' | 'time' | 'news'>,
  organiser: Player,
  request: TournamentTerms,
) {
  if (organiser.kind !== 'account') {
    throw accountRequired('Running a tournament needs an account.')
  }
  const { rules, duelists, startsAt: given, ...terms } = request
  const setup = openSetup(request)
  const discipline = disciplineById(terms.discipline)
  if (discipline.sides(setup).join() !== '0,1') {
    throw invalid('duelists: a tournament’s duels have two seats, one on each side')
  }
  if (terms.clock === 'none') {
    throw invalid('clock: a tournament needs one, or a single absentee would stop it for good')
  }
  if (terms.rounds && terms.format === 'knockout') {
    throw invalid(
      'rounds: a knockout’s rounds follow from its entrants; only a Swiss takes a number',
    )
  }
  const now = time.now()
  const startsAt = given === undefined ? null : new Date(given)
  if (startsAt && startsAt.getTime() < now - LATE_MS)
    throw invalid('startsAt: that time has passed')
  if (startsAt && startsAt.getTime() > now + FURTHEST_START_MS) {
    throw invalid('startsAt: can be at most a year from now')
  }

  await limits.spend('tournaments', organiser.id)
  const id = newId()
  await db.tournament.create({
    data: {
      ...terms,
      id,
      organiserId: organiser.id,
      rulesVersion: discipline.version,
      setup: asJson(setup),
      status: 'open',
      startsAt,
      dueAt: startsAt,
      createdAt: new Date(now),
    },
    select: { id: true },
  })
  news.publish('tournaments')
  return id
}
