import type { Profile } from '@wandplay/protocol'
import { atLeast, DIPLOMAS, RANK_TITLES, RANKS } from '@wandplay/rules'
import clsx from 'clsx'
import { Link } from 'wouter'
import type { Screen } from '../../match/screen.ts'
import { RankBadge } from '../../ui/RankBadge.tsx'
import styles from './RankCard.module.css'
import { VerdictMark } from './VerdictMark.tsx'

export function RankCard({ profile, perks }: { profile: Profile; perks: Screen['perks'] }) {
  const { rank, progress, highestRank, diploma, recent } = profile
  return (
    <section className={clsx('panel', styles.card)} aria-label="Rank">
      <h2>{RANK_TITLES[rank]}</h2>
      <p className={styles.progress}>{progress?.text ?? 'There is no higher rank'}</p>
      <div className={styles.road} aria-hidden="true">
        {RANKS.map((each) => (
          <RankBadge
            key={each}
            rank={each}
            bare
            className={clsx(each === rank && styles.held, !atLeast(rank, each) && styles.ahead)}
          />
        ))}
      </div>
      <dl>
        {perks?.[rank] && (
          <>
            <dt>Perk, in unrated duels</dt>
            <dd>{perks[rank]}.</dd>
          </>
        )}
        {progress && perks?.[progress.next] && (
          <>
            <dt>Next perk</dt>
            <dd>{perks[progress.next]}.</dd>
          </>
        )}
        {highestRank !== 'basic' && (
          <>
            <dt>Highest rank reached</dt>
            <dd>{RANK_TITLES[highestRank]}</dd>
          </>
        )}
        {diploma && diploma !== 'basic' && (
          <>
            <dt>Diploma</dt>
            <dd>
              {DIPLOMAS[diploma]}: never below {RANK_TITLES[diploma]}.
            </dd>
          </>
        )}
        {recent.length > 0 && (
          <>
            <dt>Latest rated duels, oldest first</dt>
            <dd className={styles.form}>
              {recent.map((verdict, order) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a verdict is known only by its place
                <VerdictMark key={order} verdict={verdict} />
              ))}
            </dd>
          </>
        )}
      </dl>
      <Link href="/rules#ladder">How ranks are earned</Link>
    </section>
  )
}
