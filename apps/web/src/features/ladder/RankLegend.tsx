import { type Period, PLACING_DUELS, RANKS, requirementOf } from '@wandplay/rules'
import clsx from 'clsx'
import { Link } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { useCall } from '../../data/useCall.ts'
import { RankBadge } from '../../ui/RankBadge.tsx'
import { counted } from '../../ui/Tally.tsx'
import styles from './RankLegend.module.css'

/** What each rank takes on this server, and how far the viewer is from their next. */
export function RankLegend({ discipline, reckoning }: { discipline: string; reckoning: Period }) {
  const player = usePlayer()
  const own = useCall(
    'GET /api/players/:name',
    player?.kind === 'account' ? { params: { name: player.name }, query: { discipline } } : null,
  ).data
  return (
    <aside className={clsx('panel', styles.legend)} aria-labelledby="five-ranks">
      <h2 id="five-ranks">The five ranks</h2>
      <dl>
        {RANKS.toReversed().map((rank) => (
          <div key={rank}>
            <dt>
              <RankBadge rank={rank} />
            </dt>
            <dd>
              {requirementOf(rank, reckoning)}
              {rank === own?.rank && <b>Your rank</b>}
              {rank === own?.progress?.next && (
                <b>
                  You are {counted(own.progress.wins, rank === 'skilled' ? 'win' : 'straight win')}{' '}
                  away
                </b>
              )}
            </dd>
          </div>
        ))}
      </dl>
      <p className="soft">
        The ladder goes by rating, once a duelist has placed with {PLACING_DUELS} rated duels. A
        question mark means that a rating is provisional: its owner is new, or has been long away.
      </p>
      <Link href="/rules#ladder">How ranks are earned</Link>
    </aside>
  )
}
