import { atLeast, RANK_TITLES, RANKS, type Rank } from '@wandplay/rules'
import clsx from 'clsx'
import type { Screen } from '../../match/screen.ts'
import { glint } from '../../scene/drawing/geometry.ts'
import { RankBadge } from '../../ui/RankBadge.tsx'
import styles from './Promotion.module.css'

const SPARKS = [
  glint(14, 30, 6),
  glint(40, 14, 9),
  glint(58, 38, 5),
  glint(226, 30, 6),
  glint(200, 14, 9),
  glint(182, 38, 5),
]

/** A new rank, with the perk of each rank gained: one duel can pass several. */
export function Promotion({ from, to, perks }: { from: Rank; to: Rank; perks: Screen['perks'] }) {
  const gained = RANKS.filter((rank) => atLeast(to, rank) && !atLeast(from, rank))
  return (
    <div className={clsx('parchment', styles.diploma)}>
      <div className={styles.crest} aria-hidden="true">
        <svg className={styles.sparks} viewBox="0 0 240 48" aria-hidden="true">
          {SPARKS.map((spark) => (
            <path key={spark} d={spark} />
          ))}
        </svg>
        <RankBadge rank={to} bare />
      </div>
      <h3>Promoted to {RANK_TITLES[to]}</h3>
      {perks && (
        <>
          <p className="eyebrow">Yours in unrated duels</p>
          {gained.map((rank) => (
            <p key={rank}>{perks[rank]}.</p>
          ))}
        </>
      )}
    </div>
  )
}
