import { departuresOf } from '@wandplay/bots'
import type { View } from '@wandplay/protocol'
import type { SeenScene } from '@wandplay/rules/wizardly'
import { Link } from 'wouter'
import { FLAGSHIP } from '../../disciplines/registry.ts'

/** Only the level Wizardly Duel is solved, and not under a game master. */
const hasReview = ({ discipline, origin, opening, rounds, result }: View) =>
  discipline === FLAGSHIP.id &&
  origin !== 'table' &&
  rounds.length > 0 &&
  result?.by !== 'abort' &&
  departuresOf(opening as SeenScene).length === 0

interface ReviewLinkProps {
  view: View
  /** The part of the address that names a round. */
  search?: string
  className: string
}

/** The way to a finished duel's review, where it has one. */
export const ReviewLink = ({ view, search = '', className }: ReviewLinkProps) =>
  hasReview(view) && (
    <Link href={`/review/${view.id}${search}`} className={className}>
      Review the duel
    </Link>
  )
