import {
  DIPLOMAS,
  FEWEST_DEFEATS_COUNTED,
  RANKS,
  RECENT_DUELS,
  requirementOf,
  WINS_PER_DEFEAT,
} from '@wandplay/rules'
import { Link } from 'wouter'
import { House } from '../../../match/prose.tsx'
import { RankBadge } from '../../../ui/RankBadge.tsx'
import styles from './climbing.module.css'

export const Climbing = () => (
  <>
    <p>
      Your rank follows from your wins and defeats in rated duels: those that the queue pairs, and
      their rematches. Your rating, which orders <Link href="/ladder">the ladder</Link>, plays no
      part in it.
    </p>
    <table className={styles.ranks}>
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Takes</th>
          <th scope="col">Diploma</th>
        </tr>
      </thead>
      <tbody>
        {RANKS.map((rank) => (
          <tr key={rank}>
            <th scope="row">
              <RankBadge rank={rank} className={styles.rank} />
            </th>
            <td>{requirementOf(rank, 'recent')}</td>
            <td>{rank === 'basic' ? '–' : DIPLOMAS[rank]}</td>
          </tr>
        ))}
      </tbody>
    </table>
    <p>A diploma gives its rank whatever your record. Only an administrator can grant one.</p>
    <House>The higher ranks need Skilled first, or a single win would make a Grand Master.</House>
    <House>
      The ladder weighs your last {RECENT_DUELS} rated duels, and counts at least{' '}
      {FEWEST_DEFEATS_COUNTED} defeats among them, so Expert takes no fewer than{' '}
      {FEWEST_DEFEATS_COUNTED * WINS_PER_DEFEAT.expert} wins. Skilled is yours for good. A higher
      rank can be lost, and your profile keeps the highest that you reached. A server can be set to
      weigh the whole record instead.
    </House>
    <House>
      Rated duels are level: the same HP, plain wands and no perks, unless the server is set to
      allow perks. In an unrated duel you bring the rank that you have earned. Its host may switch
      perks off, or set HP, wands and ranks for both seats, which the guest sees before sitting
      down.
    </House>
  </>
)
