import type { View } from '@wandplay/protocol'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { listingOf } from '../../disciplines/registry.ts'
import { tellResult } from '../../match/narration.ts'
import { isCrowd, namesOf } from '../../match/seats.ts'
import { Teams } from '../../match/Teams.tsx'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import { Rating, RatingChange } from '../../ui/Rating.tsx'
import styles from './DuelSummary.module.css'

/** A player, with the rating that they sat down with. */
export const RatedPlayer = ({ player, rating }: View['seats'][number]) => (
  <span>
    <PlayerLink player={player} />{' '}
    {rating && (
      <small className="soft">
        <Rating {...rating} />
      </small>
    )}
  </span>
)

interface DuelSummaryProps {
  view: View
  title: string
  /** What can be done about the duel. */
  children: ReactNode
}

/** Who fights, for what, and how it came out. */
export function DuelSummary({ view, title, children }: DuelSummaryProps) {
  const { seats, stakes, result } = view
  const names = namesOf(view)
  const kind = stakes.rated ? 'Rated' : stakes.because === 'voided' ? 'Voided' : 'Unrated'
  return (
    <section className={clsx('panel', styles.summary)} aria-label="Duelists">
      <header>
        <h2>{title}</h2>
        <p className="eyebrow">
          {kind} · {listingOf(view.discipline)?.title}
        </p>
      </header>
      {isCrowd(view) || view.origin === 'table' ? (
        <Teams view={view}>
          {(seat) => {
            const player = seats[seat]?.player
            return player?.kind === 'account' && view.origin !== 'table' ? (
              <PlayerLink player={player} />
            ) : (
              <bdi>{names[seat]}</bdi>
            )
          }}
        </Teams>
      ) : (
        <ul>
          {seats.map((seated, seat) => {
            const change = stakes.rated && stakes.changes.find((each) => each.seat === seat)
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its index
              <li key={seat}>
                <RatedPlayer {...seated} />
                {result && change && <RatingChange points={change.after - change.before} />}
              </li>
            )
          })}
        </ul>
      )}
      {result && <p className={styles.result}>{tellResult(result, view, names)}</p>}
      <div className={styles.actions}>{children}</div>
    </section>
  )
}
