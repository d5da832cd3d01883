import type { Opponent } from '../../match/screen.ts'
import styles from './Opponents.module.css'

/** What a button or a radio's label shows of a built-in opponent. */
export const OpponentCard = ({ opponent }: { opponent: Opponent }) => (
  <>
    {opponent.portrait}
    <span className={styles.name}>{opponent.name}</span>{' '}
    <span className={`eyebrow ${styles.temper}`}>{opponent.temper}</span>{' '}
    <span className={styles.style}>{opponent.style}</span>
  </>
)
