import type { View } from '@wandplay/protocol'
import type { ReactNode } from 'react'
import { SeatMark } from './SeatMark.tsx'
import { teamsIn } from './seats.ts'
import { bannerOf } from './sides.ts'
import styles from './Teams.module.css'

interface TeamsProps {
  view: View
  /** One seat's line, after its number. */
  children(seat: number): ReactNode
}

/** Who is on which side, and which side won. */
export function Teams({ view, children }: TeamsProps) {
  return (
    <div className={styles.sides}>
      {teamsIn(view).map(({ side, seats }) => {
        const { name, colour } = bannerOf(side)
        return (
          <div key={side} className={styles.side} style={{ borderColor: colour }}>
            <p className="eyebrow">
              {name}{' '}
              {view.result?.winner === side ? <span className={styles.won}>wins</span> : 'side'}
            </p>
            <ul aria-label={`${name} side`}>
              {seats.map((seat) => (
                <li key={seat}>
                  <SeatMark view={view} seat={seat} />
                  {children(seat)}
                </li>
              ))}
            </ul>
          </div>
        )
      })}
    </div>
  )
}
