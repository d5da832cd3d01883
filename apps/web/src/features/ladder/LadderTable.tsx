import type { LadderRow } from '@wandplay/protocol'
import { PLACING_DUELS } from '@wandplay/rules'
import { Link } from 'wouter'
import { inDiscipline } from '../../data/paths.ts'
import { WithPortrait } from '../../scene/Portrait.tsx'
import { BotMark, profilePath } from '../../ui/PlayerLink.tsx'
import { RankBadge } from '../../ui/RankBadge.tsx'
import { Rating } from '../../ui/Rating.tsx'
import { Placing, Position, Standings } from '../../ui/Standings.tsx'
import { Tally } from '../../ui/Tally.tsx'
import styles from './LadderTable.module.css'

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
    <Standings columns={['Rank', 'Record', 'Rating']}>
      {players.map((row) => (
        <tr
          key={row.id}
          ref={row === sought ? bringIntoView : undefined}
          aria-current={row.id === (sought?.id ?? ownId) || undefined}
        >
          <td>
            <Position of={row.placing ? null : row.position} />
          </td>
          <th scope="row">
            <WithPortrait of={row}>
              <Link href={inDiscipline(profilePath(row.name), discipline)}>
                <bdi>{row.name}</bdi>
              </Link>
              <BotMark of={row} />
              {row.id === ownId && <small className="eyebrow"> you</small>}
              {row.placing && <Placing of={row} needs={PLACING_DUELS} />}
            </WithPortrait>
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
    </Standings>
  )
}
