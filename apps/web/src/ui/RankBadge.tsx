import { RANK_TITLES, type Rank } from '@wandplay/rules'
import clsx from 'clsx'
import styles from './RankBadge.module.css'

/** Each rank has an outline of its own as well as a metal, so that none is told by colour alone. */
const MEDALS: Record<Rank, { plate: string; device: string }> = {
  basic: {
    plate: 'M24 7A17 17 0 1 0 24 41 17 17 0 0 0 24 7Z',
    device:
      'M14 32 23.5 23 25 24.5 16.5 34.5ZM28.5 11Q29.5 18.5 37 19.5 29.5 20.5 28.5 28 27.5 20.5 20 19.5 27.5 18.5 28.5 11Z',
  },
  skilled: {
    plate: 'M24 4 41.5 14V34L24 44 6.5 34V14Z',
    device: 'M24 11Q26 22 36 24 26 26 24 37 22 26 12 24 22 22 24 11Z',
  },
  expert: {
    plate:
      'M24 2 30.5 8.5H39.5V17.5L46 24 39.5 30.5V39.5H30.5L24 46 17.5 39.5H8.5V30.5L2 24 8.5 17.5V8.5H17.5Z',
    device:
      'M25 13A11 11 0 1 0 34 29 9.5 9.5 0 0 1 25 13ZM31 15Q31.5 19 35 20 31.5 21 31 25 30.5 21 27 20 30.5 19 31 15Z',
  },
  master: {
    plate:
      'M24 1 28.5 7.5 35.5 4 36.5 11.5 44 12.5 40.5 19.5 47 24 40.5 28.5 44 35.5 36.5 36.5 35.5 44 28.5 40.5 24 47 19.5 40.5 12.5 44 11.5 36.5 4 35.5 7.5 28.5 1 24 7.5 19.5 4 12.5 11.5 11.5 12.5 4 19.5 7.5Z',
    device: 'M18 28 22 15Q25 10 31 14 27 14 27 17L30 28ZM12 31Q24 27 36 31 24 37 12 31Z',
  },
  'grand-master': {
    plate: 'M3 8 14 17 24 1 34 17 45 8 41 35Q41 46 24 47 7 46 7 35Z',
    device:
      'M10 30Q24 15 38 30 24 44 10 30ZM24 24A6 6 0 1 0 24 36 6 6 0 0 0 24 24ZM24 27A3 3 0 1 1 24 33 3 3 0 0 1 24 27Z',
  },
}

interface RankBadgeProps {
  rank: Rank
  /** The medal alone. Its title is still read aloud, and shown on hover. */
  bare?: boolean
  className?: string | undefined
}

/** A rank's medal and title. It takes its size from the text around it. */
export function RankBadge({ rank, bare = false, className }: RankBadgeProps) {
  const { plate, device } = MEDALS[rank]
  return (
    <span className={clsx(styles.badge, className)} title={bare ? RANK_TITLES[rank] : undefined}>
      <svg className={styles[rank]} viewBox="0 0 48 48" aria-hidden="true">
        <path className={styles.plate} d={plate} />
        <path className={styles.rim} d={plate} />
        <path className={styles.device} d={device} />
      </svg>
      <span className={clsx(bare && 'visually-hidden')}>{RANK_TITLES[rank]}</span>
    </span>
  )
}
