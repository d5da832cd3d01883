import clsx from 'clsx'
import { Trophy } from '../tournament/Trophy.tsx'
import styles from './seasons.module.css'

/** Brass for the champion, then silver and copper. */
export const Cup = ({ place }: { place: number }) => (
  <Trophy
    className={clsx(styles.cup, place === 2 && styles.silver, place === 3 && styles.copper)}
  />
)
