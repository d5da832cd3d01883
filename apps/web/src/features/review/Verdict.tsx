import { SEATS } from '@wandplay/rules/wizardly'
import clsx from 'clsx'
import { guiseAt } from '../../match/guise.ts'
import { tellResult } from '../../match/narration.ts'
import { Portrait } from '../../scene/Portrait.tsx'
import { Button } from '../../ui/Button.tsx'
import { percent } from '../../ui/percent.ts'
import { counted } from '../../ui/Tally.tsx'
import type { ReviewProps } from './props.ts'
import styles from './ReviewedDuel.module.css'

/** The review in one glance: each duelist's accuracy, and where the duel turned. */
export function Verdict({
  view,
  review,
  names,
  onGoTo,
}: ReviewProps & { onGoTo(shown: number): void }) {
  const { turningPoint } = review
  return (
    <section className={clsx('panel', styles.verdict)} aria-label="Verdict">
      {SEATS.map((seat) => {
        const accuracy = review.seats[seat]?.accuracy ?? null
        const fumbles = review.rounds.filter(({ choices }) => choices[seat]?.fumble).length
        return (
          <div key={seat} className={styles.duelist} data-seat={seat}>
            <Portrait
              of={guiseAt(view, seat)}
              mood={view.result?.winner === seat ? 'glad' : 'calm'}
            />
            <p>
              <bdi>{names[seat]}</bdi>{' '}
              {accuracy === null ? (
                <small>No choice to judge</small>
              ) : (
                <span>
                  <b>{percent(accuracy)}</b> <small>accuracy</small>
                </span>
              )}
              {fumbles > 0 && (
                <small className={styles.fumbles}>{counted(fumbles, 'fumble')}</small>
              )}
            </p>
          </div>
        )
      })}
      <div className={styles.story}>
        <h2>{view.result && tellResult(view.result, view, names)}</h2>
        {turningPoint ? (
          <p>
            <Button
              onClick={() =>
                onGoTo(view.rounds.filter(({ round }) => round <= turningPoint.round).length)
              }
            >
              Turning point
            </Button>
            <span>{turningPoint.text}</span>
          </p>
        ) : (
          <p className="soft">No one round turned this duel.</p>
        )}
      </div>
    </section>
  )
}
