import { matchPath } from '@wandplay/protocol'
import { Link } from 'wouter'
import { replayPath } from '../../data/paths.ts'
import { Term } from '../../match/Term.tsx'
import { Fold } from '../../ui/Fold.tsx'
import type { ReviewProps } from './props.ts'
import styles from './ReviewedDuel.module.css'

export const Help = ({ view, review }: ReviewProps) => (
  <div className={styles.help}>
    <Fold title="How to read this review">
      <dl>
        <Term name="Win chance">
          Who would win from here. Changes to it are in percentage points.
        </Term>
        <Term name="Best mix">
          How often to make each move so that no foe can gain by guessing. Under it stands what each
          move wins against best play.
        </Term>
        <Term name="The choices">
          The chance that a move gave up, before anyone knew what it would meet. A sound move can
          still lose the round; a harmless one is outside the best mix, but cost next to nothing.
          The graph marks an inaccuracy ?!, a mistake ?, a blunder ?? and a fumble ×. It rings the
          turning point, and flags a resignation.
        </Term>
        <Term name="Vs habit">
          What each move wins if the foe keeps to a habit that they had shown before that round.
        </Term>
        <Term name="The guess">How the two secret moves happened to meet.</Term>
        <Term name="The dice">How the rolls for initiative fell.</Term>
      </dl>
      <ul className="bulleted">
        {review.caveats.map((caveat) => (
          <li key={caveat}>{caveat}</li>
        ))}
      </ul>
    </Fold>
    <p>
      <Link href={matchPath(view.id)} className="button small">
        Back to the duel
      </Link>
      <Link href={replayPath(view.id)} className="button small">
        Watch the replay
      </Link>
    </p>
  </div>
)
