import type { View } from '@wandplay/protocol'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { tellTakeBack } from './narration.ts'
import styles from './Reveal.module.css'

interface RevealProps {
  view: View
  /** How the duel is won. */
  opening: ReactNode
  className: string | undefined
  /** The last round, a line at a time. */
  children: ReactNode[]
}

/** Why the last round went as it did; before the first, how the duel is won. */
export function Reveal({ view, opening, className, children }: RevealProps) {
  const last = view.rounds.at(-1)
  const empty = children.length === 0 && 'Nothing happens this round.'
  const notice = !last ? opening : last.takesBack ? tellTakeBack(last.takesBack) : empty
  return (
    <section
      className={clsx('parchment', styles.reveal, className)}
      aria-label="Last reveal"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long round scrolls, by keyboard too
      tabIndex={0}
    >
      {notice ? <p className={styles.notice}>{notice}</p> : children}
    </section>
  )
}
