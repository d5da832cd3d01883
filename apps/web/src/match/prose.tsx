import type { ReactNode } from 'react'
import styles from './prose.module.css'

// What every discipline's guide is written with.

/** Marks a choice of ours, as against a rule from the game's source. */
export const HouseMark = () => <span className="badge">House ruling</span>

export const House = ({ children }: { children: ReactNode }) => (
  <p className={styles.house}>
    <HouseMark /> {children}
  </p>
)

/** A list of `Term`s. */
export const Entries = ({ children }: { children: ReactNode }) => (
  <dl className={styles.entries}>{children}</dl>
)
