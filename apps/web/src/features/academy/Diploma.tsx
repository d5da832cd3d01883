import { Link } from 'wouter'
import { RankBadge } from '../../ui/RankBadge.tsx'
import { QUEUE_PATH } from '../queue/seek.ts'
import styles from './Academy.module.css'
import { Actions, Introduction } from './Introduction.tsx'

/** For whoever has beaten them all. */
export const Diploma = () => (
  <Introduction
    portrait={<RankBadge rank="grand-master" bare className={styles.seal} />}
    eyebrow="Every habit read"
    name="Graduate of the Academy"
    line="The Rector has signed your diploma, with a sigh."
  >
    <p>People have habits too, and so do you. The Mentalist will find yours.</p>
    <Actions>
      <Link href={QUEUE_PATH} className="button primary">
        Play a rated duel
      </Link>
      <Link href="/new" className="button">
        Set up a duel
      </Link>
    </Actions>
  </Introduction>
)
