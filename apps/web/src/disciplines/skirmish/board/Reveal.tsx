import type { View } from '@wandplay/protocol'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { guidePath } from '../../../data/paths.ts'
import { SeatMark } from '../../../match/SeatMark.tsx'
import { tellTakeBack } from '../../../match/telling.ts'
import type { Line } from '../cast/cast.ts'
import styles from './Reveal.module.css'

interface RevealProps {
  view: View
  lines: readonly Line[]
  opening: ReactNode
  className: string | undefined
}

/** Why the last round went as it did; before the first, how the duel is won. */
export function Reveal({ view, lines, opening, className }: RevealProps) {
  const last = view.rounds.at(-1)
  const crowd = view.seats.length > 2
  const notice = last ? (
    last.takesBack ? (
      tellTakeBack(last.takesBack)
    ) : (
      lines.length === 0 && 'Nothing happens this round.'
    )
  ) : (
    <>
      {opening}{' '}
      <a href={guidePath(view.discipline)} target="_blank" rel="noopener">
        How to play
      </a>
    </>
  )
  return (
    <section
      className={clsx('parchment', styles.reveal, className)}
      aria-label="Last reveal"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long round scrolls, by keyboard too
      tabIndex={0}
    >
      {notice ? (
        <div className={styles.opening}>{notice}</div>
      ) : (
        lines.map(({ text, dice, seat }, order) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a played round never changes
          <div key={order} className={styles.line}>
            {crowd && seat !== undefined && <SeatMark view={view} seat={seat} />}
            <div className={styles.text}>{text}</div>
            {dice && <div className={styles.dice}>{dice}</div>}
          </div>
        ))
      )}
    </section>
  )
}
