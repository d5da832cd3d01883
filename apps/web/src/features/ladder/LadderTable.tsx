import type { LadderRow } from '@wandplay/protocol'
import clsx from 'clsx'
import { Link } from 'wouter'
import { inDiscipline } from '../../data/paths.ts'
import { BotMark, profilePath } from '../../ui/PlayerLink.tsx'
import { RankBadge } from '../../ui/RankBadge.tsx'
import { Rating } from '../../ui/Rating.tsx'
import { Tally } from '../../ui/Tally.tsx'
import styles from './LadderTable.module.css'

const LAURELS = 3

/** A frame late, because a page that has just opened puts itself at its top. */
function bringIntoView(row: HTMLElement | null) {
  requestAnimationFrame(() => {
    row?.querySelector('a')?.focus({ preventScroll: true })
    row?.scrollIntoView({ block: 'center' })
  })
}

interface LadderTableProps {
  discipline: string
  players: readonly LadderRow[]
  ownId: string | undefined
  /** The row that was asked for, which the page scrolls to. */
  sought: LadderRow | undefined
}

/** One page of the ladder. */
export function LadderTable({ discipline, players, ownId, sought }: LadderTableProps) {
  return (
    <table className={styles.table} aria-label="Standings">
      <thead>
        <tr>
          <th scope="col">
            <abbr title="Position">No.</abbr>
          </th>
          <th scope="col">Duelist</th>
          <th scope="col">Rank</th>
          <th scope="col">Record</th>
          <th scope="col">Rating</th>
        </tr>
      </thead>
      <tbody>
        {players.map((row) => (
          <tr
            key={row.id}
            ref={row === sought ? bringIntoView : undefined}
            aria-current={row.id === (sought?.id ?? ownId) || undefined}
          >
            <td>
              <span className={clsx((row.position ?? Infinity) <= LAURELS && styles.laurel)}>
                {row.position}
              </span>
            </td>
            <th scope="row">
              <Link href={inDiscipline(profilePath(row.name), discipline)}>
                <bdi>{row.name}</bdi>
              </Link>
              <BotMark of={row} />
              {row.id === ownId && <small className="eyebrow"> you</small>}
            </th>
            <td>
              <RankBadge rank={row.rank} className={styles.rank} />
            </td>
            <td className="soft">
              <Tally of={row} />
            </td>
            <td className={row.provisional ? 'soft' : styles.settled}>
              <Rating points={row.rating} provisional={row.provisional} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
