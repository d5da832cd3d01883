import type { Stakes, View } from '@wandplay/protocol'
import { atLeast, RANK_TITLES } from '@wandplay/rules'
import { useCall } from '../../data/useCall.ts'
import type { ShownMatch } from '../../match/narration.ts'
import { tellStakes } from '../../match/stakes.ts'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import { RankBadge } from '../../ui/RankBadge.tsx'
import { RatingChange } from '../../ui/Rating.tsx'
import { Promotion } from './Promotion.tsx'
import styles from './RatingChanges.module.css'

type Change = Extract<Stakes, { rated: true }>['changes'][number]

function Progress({ view, name }: { view: View; name: string }) {
  const input = { params: { name }, query: { discipline: view.discipline } }
  const { data } = useCall('GET /api/players/:name', input, { version: view.id })
  const top = 'You hold the highest rank'
  // The profile tells where the player stands now, which an older duel does not.
  const latest = data?.chart.at(-1)?.match === view.id
  return <p className={styles.progress}>{latest && `${data.progress?.text ?? top}.`}</p>
}

function Line({ view, change }: { view: View; change: Change }) {
  const { seat, before, after, rankAfter } = change
  const player = view.seats[seat]?.player
  return (
    <li>
      <span className={styles.who}>
        {player && <PlayerLink player={player} />} <RankBadge rank={rankAfter} />
      </span>{' '}
      <span className={styles.rating}>
        <span className="soft">{before} to</span> {after} <RatingChange points={after - before} />
      </span>
    </li>
  )
}

/** What a finished duel did to each rating and rank, or why it did nothing. */
export function RatingChanges({ screen, view, names }: ShownMatch) {
  const { stakes } = view
  if (!stakes.rated) return <p className={styles.why}>{tellStakes(stakes)}</p>
  const own = stakes.changes.find(({ seat }) => seat === view.seat)
  return (
    <div className={styles.changes} aria-live="polite">
      {own && !atLeast(own.rankBefore, own.rankAfter) && (
        <Promotion from={own.rankBefore} to={own.rankAfter} perks={screen.perks} />
      )}
      <ul aria-label="Rating changes">
        {stakes.changes.map((change) => (
          <Line key={change.seat} view={view} change={change} />
        ))}
      </ul>
      {own && !atLeast(own.rankAfter, own.rankBefore) && (
        <p className={styles.why}>
          Your rank falls from {RANK_TITLES[own.rankBefore]} to {RANK_TITLES[own.rankAfter]}.
        </p>
      )}
      {own && <Progress view={view} name={names[own.seat] ?? ''} />}
    </div>
  )
}
