import type { Profile } from '@wandplay/protocol'
import { atLeast, DIPLOMAS, RANK_TITLES, RANKS } from '@wandplay/rules'
import clsx from 'clsx'
import { Link } from 'wouter'
import type { Screen } from '../../match/screen.ts'
import { Term } from '../../match/Term.tsx'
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
        {perks?.[rank] && <Term name="Perk, in unrated duels">{perks[rank]}.</Term>}
        {progress && perks?.[progress.next] && (
          <Term name="Next perk">{perks[progress.next]}.</Term>
        )}
        {highestRank !== 'basic' && (
          <Term name="Highest rank reached">{RANK_TITLES[highestRank]}</Term>
        )}
        {diploma && diploma !== 'basic' && (
          <Term name="Diploma">
            {DIPLOMAS[diploma]}: never below {RANK_TITLES[diploma]}.
          </Term>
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
