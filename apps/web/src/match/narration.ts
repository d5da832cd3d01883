import type { View } from '@wandplay/protocol'
import { describeResult, type Result } from '@wandplay/rules'
import type { Screen } from './screen.ts'

/** What it takes to put a match into words. */
export interface ShownMatch {
  screen: Screen
  view: View
  names: readonly string[]
}

export const tellTakeBack = (round: number) =>
  `Round ${round} is taken back, and everything stands as it did before it.`

/** The game master's rulings while a round was being played. */
export const rulingsAt = ({ table }: View, round: number | undefined) =>
  table?.rulings.filter((ruling) => ruling.round === round) ?? []

export const tellRound = ({ screen, names }: ShownMatch, round: View['rounds'][number]) =>
  (round.takesBack && tellTakeBack(round.takesBack)) ||
  round.events.flatMap((event) => screen.narrate(event, names)).join(' ') ||
  'The round is not played.'

export const tellResult = (result: Result, view: View, names: readonly string[]) =>
  describeResult(
    result,
    names,
    view.seats.map(({ side }) => side),
  )
