import { CLOCKS, type ClockName } from '@wandplay/protocol'
import { type BaseSetup, disciplineById } from '@wandplay/rules'
import type { Charter, Referee } from '@wandplay/rules/match'

/** What a host settles, and a rematch keeps. */
export interface Terms {
  discipline: string
  setup: BaseSetup
  clock: ClockName
  listed: boolean
  perks: boolean
  /** Paired by the queue, or a rematch of such a duel. */
  ladder: boolean
  referee?: Referee | undefined
}

export function charterOf(id: string, seed: string, terms: Terms): Charter {
  const seconds = CLOCKS[terms.clock]
  return {
    id,
    seed,
    discipline: disciplineById(terms.discipline),
    setup: terms.setup,
    clock: seconds === null ? null : seconds * 1000,
    abortable: terms.ladder,
    referee: terms.referee,
  }
}
