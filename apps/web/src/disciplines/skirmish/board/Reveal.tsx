import type { View } from '@wandplay/protocol'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { guidePath } from '../../../data/paths.ts'
import { Reveal } from '../../../match/Reveal.tsx'
import { SeatMark } from '../../../match/SeatMark.tsx'
import type { Line } from '../cast/cast.ts'
import styles from './Reveal.module.css'

interface LastRoundProps {
  view: View
  lines: readonly Line[]
  opening: ReactNode
  className: string | undefined
}

/** A line for each deed, beside its dice. */
export function LastRound({ view, lines, opening, className }: LastRoundProps) {
  const guide = (
    <a href={guidePath(view.discipline)} className={styles.guide} target="_blank" rel="noopener">
      How to play
    </a>
  )
  return (
    <Reveal
      view={view}
      opening={
        <>
          {opening} {guide}
        </>
      }
      className={clsx(styles.reveal, className)}
    >
      {lines.map(({ text, dice, seat }, order) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a played round never changes
        <div key={order} className={styles.line}>
          {view.seats.length > 2 && seat !== undefined && <SeatMark view={view} seat={seat} />}
          <div className={styles.text}>{text}</div>
          {dice && <div className={styles.dice}>{dice}</div>}
        </div>
      ))}
    </Reveal>
  )
}
