import type { View } from '@wandplay/protocol'
import styles from './SeatMark.module.css'
import { bannerOf } from './sides.ts'

interface MarkProps {
  view: Pick<View, 'seats'>
  seat: number
}

/** A seat's number on its side's shape and colour, in a box of 24 about the origin. */
export function SeatToken({ view, seat }: MarkProps) {
  const { colour, shape } = bannerOf(view.seats[seat]?.side ?? seat)
  return (
    <>
      <path d={shape} fill={colour} stroke="#14111d" strokeWidth="1.5" strokeLinejoin="round" />
      <text
        className={styles.number}
        y="5"
        textLength={seat > 8 ? 14 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {seat + 1}
      </text>
    </>
  )
}

/** The same token as stands at the figure's feet, in a line of text. */
export const SeatMark = (props: MarkProps) => (
  <svg className={styles.mark} viewBox="-12 -12 24 24" aria-hidden="true">
    <SeatToken {...props} />
  </svg>
)
