import { Link } from 'wouter'
import { useHosting } from '../../data/useHosting.ts'
import { levelDuelWith } from '../../disciplines/registry.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { RankBadge } from '../../ui/RankBadge.tsx'
import { SolvingNotice } from '../../ui/SolvingNotice.tsx'
import { QUEUE_PATH } from '../queue/seek.ts'
import styles from './Academy.module.css'
import { Actions, Introduction } from './Introduction.tsx'

/** For whoever has beaten them all. */
export function Graduate() {
  const { host, busy, failure } = useHosting()
  return (
    <Introduction
      portrait={<RankBadge rank="grand-master" bare className={styles.seal} />}
      eyebrow="Every opponent beaten"
      name="Graduate of the Academy"
      line="The Rector has entered your name in the roll, with a sigh."
    >
      <p>People have habits too, and so do you. The Mentalist will find yours.</p>
      <Actions>
        <Button look="primary" off={busy} onClick={() => host(levelDuelWith('mentalist'))}>
          Duel The Mentalist
        </Button>
        <Link href={QUEUE_PATH} className="button">
          Play a rated duel
        </Link>
      </Actions>
      <SolvingNotice busy={busy} />
      <Failure message={failure} />
    </Introduction>
  )
}
