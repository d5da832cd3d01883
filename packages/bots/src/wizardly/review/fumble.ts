import { declare, FUMBLED_BECAUSE, MOVE_TITLES, type Seat } from '@wandplay/rules/wizardly'
import type { Fumble } from '../../analyst.ts'
import type { StudiedRound } from '../habits/study.ts'

/** A fumble loses the round to any move at all, so the round's whole toll is its cost. */
export function fumbleOf({ before, moves, after }: StudiedRound, seat: Seat): Fumble | null {
  const [was, is] = [before.duelists[seat], after.duelists[seat]]
  const { move, fumble } = declare(before.rules, was, moves[seat])
  if (!fumble) return null
  const [hp, prestige] = [is.damage - was.damage, was.prestige - is.prestige]
  const cause =
    move && fumble !== 'missed'
      ? `${MOVE_TITLES[move]} was a fumble: ${FUMBLED_BECAUSE[fumble]}.`
      : 'A missed round is a fumble.'
  // Nothing is resolved in the round of a forfeit.
  const toll = [hp && `${hp} HP`, prestige && `${prestige} Prestige`].filter(Boolean).join(' and ')
  return { hp, prestige, text: toll ? `${cause} It cost ${toll}.` : cause }
}
