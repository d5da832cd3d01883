import type { View } from '@wandplay/protocol'
import { CLOCKS, type ClockName } from '@wandplay/protocol'
import { type BaseSetup, type Discipline, disciplineById } from '@wandplay/rules'
import type { Charter, Referee } from '@wandplay/rules/match'
import { checked, invalid } from '../../platform/runtime/refusal.ts'

/** What a host settles, and a rematch keeps. */
export interface Terms {
  discipline: Discipline
  setup: BaseSetup
  clock: ClockName
  listed: boolean
  perks: boolean
  origin: View['origin']
  /** Whether its result changes ratings. It is then level too. */
  rated?: boolean | undefined
  /** Whether gear stays behind. */
  level?: boolean
  referee?: Referee | undefined
}

/** Reads the set-up of a duel away from a game master's table. */
export function openSetup(request: { discipline: string; rules?: unknown; duelists?: unknown }) {
  const { setup: schema, campaign } = disciplineById(request.discipline)
  const setup = checked(schema, { rules: request.rules, duelists: request.duelists })
  // A guest is shown both sheets before they sit.
  if (campaign.formal && setup.duelists.some(({ veiled }) => veiled)) {
    throw invalid('duelists: only a game master’s NPC can be veiled in this discipline')
  }
  if (setup.duelists.some(({ carries }) => carries)) {
    throw invalid('duelists: only a script or a variation can begin from a position')
  }
  if (setup.rules.refereed) throw invalid('rules.refereed: only a table has a game master')
  return setup
}

export function charterOf(
  id: string,
  seed: string,
  terms: Terms & Pick<Charter, 'waits'>,
  abortable = false,
): Charter {
  const seconds = CLOCKS[terms.clock]
  return {
    id,
    seed,
    discipline: terms.discipline,
    setup: terms.setup,
    clock: seconds === null ? null : seconds * 1000,
    abortable,
    waits: terms.waits,
    rated: terms.rated,
    referee: terms.referee,
  }
}
