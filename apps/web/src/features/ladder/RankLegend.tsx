import { RANKS } from '@wandplay/rules'
import clsx from 'clsx'
import { Link } from 'wouter'
import { RankBadge, requirementOf } from '../../ui/RankBadge.tsx'
import styles from './RankLegend.module.css'

export const RankLegend = () => (
  <aside className={clsx('panel', styles.legend)} aria-labelledby="five-ranks">
    <h2 id="five-ranks">The five ranks</h2>
    <dl>
      {RANKS.toReversed().map((rank) => (
        <div key={rank}>
          <dt>
            <RankBadge rank={rank} />
          </dt>
          <dd>{requirementOf(rank)}</dd>
        </div>
      ))}
    </dl>
    <p className="soft">
      The ladder goes by rating. A question mark means that a rating is provisional: its owner is
      new, or has been long away.
    </p>
    <Link href="/rules#ladder">How ranks are earned</Link>
  </aside>
)
