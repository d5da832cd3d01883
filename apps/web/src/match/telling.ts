import type { View } from '@wandplay/protocol'
import { describeResult, type Result } from '@wandplay/rules'
import type { Screen } from '../disciplines/screen.ts'

/** What it takes to put a match into words. */
export interface Telling {
  screen: Screen
  view: View
  names: readonly string[]
}

export const tellRound = ({ screen, names }: Telling, round: View['rounds'][number]) =>
  round.events.flatMap((event) => screen.narrate(event, names)).join(' ') ||
  'The round is not played.'

export const tellResult = (result: Result, view: View, names: readonly string[]) =>
  describeResult(
    result,
    names,
    view.seats.map(({ side }) => side),
  )
