import type { Review } from '@wandplay/protocol'
import type { Pair, Seat } from '@wandplay/rules/wizardly'
import type { DuelView } from '../../disciplines/wizardly/board/view.ts'

/** A review, and who is reading it. */
export interface ReviewProps {
  view: DuelView
  review: Review
  names: readonly string[]
  /** The seat whose chance is told, and then the other. A spectator follows the first seat. */
  seats: Pair<Seat>
}
