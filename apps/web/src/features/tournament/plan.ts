import { type ClockName, RUNNING_CLOCKS, type Tournament } from '@wandplay/protocol'
import { type Format, USUAL_ROUND_MINUTES } from '@wandplay/rules/tournament'
import { asTyped } from './wording.ts'

/** All that an organiser chooses whatever the discipline, as it is typed. */
export interface Plan {
  name: string
  description: string
  format: Format
  rounds: string
  bestOf: number
  roundMinutes: number
  double: boolean
  /** Null if the organiser starts it. */
  startsAt: string | null
  clock: ClockName
  rated: boolean
  admitsBots: boolean
  listed: boolean
}

export const BLANK_PLAN: Plan = {
  name: '',
  description: '',
  format: 'knockout',
  rounds: '',
  bestOf: 1,
  roundMinutes: USUAL_ROUND_MINUTES,
  double: false,
  startsAt: null,
  clock: 'standard',
  rated: false,
  admitsBots: false,
  listed: true,
}

/** That of a tournament which has not begun. */
export const planOf = (tournament: Tournament): Plan => ({
  ...tournament,
  rounds: String(tournament.roundCount ?? ''),
  roundMinutes: tournament.roundMinutes ?? BLANK_PLAN.roundMinutes,
  startsAt: tournament.startsAt === null ? null : asTyped(tournament.startsAt),
  clock: tournament.clock === 'none' ? BLANK_PLAN.clock : tournament.clock,
})

/** A plan as the server takes it, without what was typed for another format. */
export function termsOf(plan: Plan) {
  const { name, description, format, bestOf, roundMinutes, double, rated, listed } = plan
  const clock = RUNNING_CLOCKS.find((each) => each === plan.clock) ?? 'standard'
  return {
    name,
    description,
    format,
    rated,
    listed,
    admitsBots: plan.admitsBots && !rated,
    ...(format === 'league' ? { roundMinutes, double } : { bestOf, clock }),
    rounds: (format === 'swiss' && Number(plan.rounds)) || undefined,
    startsAt: plan.startsAt ? new Date(plan.startsAt).toISOString() : undefined,
  }
}
