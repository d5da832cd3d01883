import type { View } from '@wandplay/protocol'
import styles from './SeatMark.module.css'
import { bannerOf } from './sides.ts'

/** A seat's number in its side's colour, as it stands at the figure's feet. */
export function SeatMark({ view, seat }: { view: Pick<View, 'seats'>; seat: number }) {
  const { colour } = bannerOf(view.seats[seat]?.side ?? seat)
  return (
    <span className={styles.mark} style={{ background: colour }} aria-hidden="true">
      {seat + 1}
    </span>
  )
}
