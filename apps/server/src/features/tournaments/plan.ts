import type { TournamentAct } from '@wandplay/protocol'
import { type Format, USUAL_ROUND_MINUTES } from '@wandplay/rules/tournament'
import type { Needs } from '../../core/core.ts'
import type { Terms } from '../../core/matches/charter.ts'
import { invalid } from '../../platform/runtime/refusal.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'

const FURTHEST_START_MS = 365 * DAY_MS
/** A browser's clock, or a form filled in slowly, may put "now" a little in the past. */
const LATE_MS = 60_000

type Asked = Pick<TournamentAct<'edit'>, 'bestOf' | 'rounds' | 'roundMinutes' | 'double' | 'clock'>

/** How a tournament of this format is to be played, as its row has it. Refuses what is another format's. */
export function planOf(format: Format, asked: Asked) {
  const { bestOf = 1, rounds = null, roundMinutes, double = false, clock = 'standard' } = asked
  if (rounds && format !== 'swiss') {
    throw invalid(
      `rounds: a ${format}’s rounds follow from its entrants; only a Swiss takes a number`,
    )
  }
  const plan = { format, bestOf, rounds, double }
  if (format === 'league') {
    if (bestOf > 1) throw invalid('bestOf: a league’s fixture is one duel; a double league has two')
    return { ...plan, clock: 'none', roundMinutes: roundMinutes ?? USUAL_ROUND_MINUTES } as const
  }
  if (roundMinutes) throw invalid('roundMinutes: only a league’s rounds have a deadline')
  if (double) throw invalid('double: only a league can be played twice over')
  return { ...plan, clock, roundMinutes: null }
}

/** Refuses terms that a rated tournament cannot have. */
export function assertRatable(
  { rater }: Needs<'rater'>,
  terms: Pick<Terms, 'discipline' | 'setup' | 'perks'> & { admitsBots: boolean },
) {
  if (terms.admitsBots) throw invalid('admitsBots: a rated tournament cannot admit bots')
  if (terms.perks) throw invalid('perks: must be off in a rated tournament, which is level')
  rater().assertLevel(terms)
}

/** The columns for a set time, or for none. */
export function scheduleOf(given: string | null, now: number) {
  const startsAt = given === null ? null : new Date(given)
  if (startsAt && startsAt.getTime() < now - LATE_MS)
    throw invalid('startsAt: that time has passed')
  if (startsAt && startsAt.getTime() > now + FURTHEST_START_MS) {
    throw invalid('startsAt: can be at most a year from now')
  }
  return { startsAt, dueAt: startsAt }
}
