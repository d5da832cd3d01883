import { type Duelist, MOVES } from '@wandplay/rules/wizardly'
import { effectsOf } from '../../disciplines/wizardly/hand/wording.ts'
import { MoveName } from '../../disciplines/wizardly/moves/MoveName.tsx'
import { Fold } from '../../ui/Fold.tsx'
import styles from './Puzzle.module.css'

/** A small screen's cards leave this out, and a puzzle cannot be reckoned without it. */
export const Effects = ({ duelist }: { duelist: Duelist }) => (
  <Fold title="What a move brings when it succeeds">
    <dl className={styles.effects}>
      {MOVES.map((move) => (
        <div key={move}>
          <dt>
            <MoveName move={move} />
          </dt>
          <dd>{effectsOf(move, duelist).join(' · ')}</dd>
        </div>
      ))}
    </dl>
  </Fold>
)
