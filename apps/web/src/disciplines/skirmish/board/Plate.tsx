import type { View } from '@wandplay/protocol'
import type { Ending } from '@wandplay/rules'
import clsx from 'clsx'
import { HealthBar, PlateName, Status } from '../../../match/plate.tsx'
import { bannerOf } from '../../../match/sides.ts'
import type { Duelist } from '../cast/cast.ts'
import styles from './Plate.module.css'

const GONE: Partial<Record<Ending, string>> = {
  resignation: 'Resigned',
  forfeit: 'Forfeited',
  disqualification: 'Sent off',
}

interface PlateProps {
  view: View
  seat: number
  name: string
  duelist: Duelist
  /** On a phone, only the name, the bar, the states and one's own health are drawn. */
  brief: boolean
}

/** One duelist's name, health, meters and states. It grows plainer as its box narrows. */
export function Plate({ view, seat, name, duelist, brief }: PlateProps) {
  const { health, out, sheet, meters, chips = [] } = duelist

  const banner = bannerOf(view.seats[seat]?.side ?? seat)
  const crowd = view.seats.length > 2

  return (
    <section
      className={clsx(
        styles.plate,
        crowd && styles.crowd,
        brief && styles.brief,
        out && styles.out,
        view.seat === seat && styles.own,
      )}
      style={{ borderColor: banner.colour }}
      aria-label={`Seat ${seat + 1}, ${banner.name} side`}
    >
      <PlateName view={view} seat={seat} name={name} className={styles.name}>
        <Status
          view={view}
          seat={seat}
          out={out && (GONE[out] ?? 'Out')}
          className={styles.status}
        />
      </PlateName>
      {sheet && <p className={styles.sheet}>{sheet}</p>}
      <HealthBar health={health} colour={banner.colour} className={styles.health} />
      {!out && (meters || chips.length > 0) && (
        <div className={styles.meters}>
          <span className={styles.figures}>{meters}</span>
          {chips.map(({ text, tone = 'plain', hint }) => (
            <span key={text} className={clsx(styles.chip, tone)} title={hint}>
              {text}
              {hint && <span className="visually-hidden">: {hint}</span>}
            </span>
          ))}
        </div>
      )}
    </section>
  )
}
