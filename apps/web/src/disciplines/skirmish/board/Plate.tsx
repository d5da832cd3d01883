import type { View } from '@wandplay/protocol'
import type { Ending } from '@wandplay/rules'
import type { Condition } from '@wandplay/rules/skirmish'
import clsx from 'clsx'
import { SeatMark } from '../../../match/SeatMark.tsx'
import { bannerOf } from '../../../match/sides.ts'
import { Rating } from '../../../ui/Rating.tsx'
import type { Duelist, Health } from '../cast/cast.ts'
import tones from '../cast/tones.module.css'
import styles from './Plate.module.css'

const LOOKS_LEFT: Record<Condition, number> = {
  unhurt: 1,
  hurt: 0.75,
  'badly hurt': 0.5,
  'near collapse': 0.25,
  down: 0,
}

const GONE: Partial<Record<Ending, string>> = {
  resignation: 'Resigned',
  forfeit: 'Forfeited',
  disqualification: 'Sent off',
}

function HealthBar({ health, colour }: { health: Health; colour: string }) {
  const veiled = typeof health === 'string'
  const share = veiled
    ? LOOKS_LEFT[health]
    : Math.max(0, Math.min(1, health.left / health.max || 0))
  return (
    <p className={styles.health}>
      <span className={clsx(styles.vial, veiled && styles.veiled)}>
        <span className={styles.lost} style={{ scale: `${share} 1` }} />
        <span style={{ scale: `${share} 1`, background: colour }} />
      </span>
      {veiled ? (
        <i>{health}</i>
      ) : health.label ? (
        <b>{health.label}</b>
      ) : (
        <span>
          <b>{Math.max(0, health.left)}</b>/{health.max} {health.unit ?? 'HP'}
        </span>
      )}
    </p>
  )
}

function statusOf(view: View, seat: number, out: Ending | null) {
  if (view.result && view.result.winner === view.seats[seat]?.side)
    return { text: 'Winner', sealed: true, brief: '★' }
  if (out) return { text: GONE[out] ?? 'Out', sealed: false }
  if (view.result || view.status !== 'playing') return null
  if (view.locked[seat]) return { text: 'Locked in', sealed: true, brief: '✓' }
  return { text: view.awaited.includes(seat) ? 'Choosing' : 'Waiting', sealed: false, brief: '…' }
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
  const { side = seat, rating } = view.seats[seat] ?? {}
  const banner = bannerOf(side)
  const crowd = view.seats.length > 2
  const standing = statusOf(view, seat, out)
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
      <p className={styles.name}>
        {crowd && <SeatMark view={view} seat={seat} />}
        <bdi title={name}>{name}</bdi>
        {rating && !crowd && (
          <small>
            <Rating {...rating} />
          </small>
        )}
        {view.seat === seat && <small> you</small>}
        {standing && (
          <span
            className={clsx(styles.standing, standing.sealed && styles.sealed)}
            data-brief={standing.brief}
          >
            <span>{standing.text}</span>
          </span>
        )}
      </p>
      {sheet && <p className={styles.sheet}>{sheet}</p>}
      <HealthBar health={health} colour={banner.colour} />
      {!out && (meters || chips.length > 0) && (
        <div className={styles.meters}>
          <span className={styles.figures}>{meters}</span>
          {chips.map(({ text, tone = 'plain', hint }) => (
            <span key={text} className={clsx(styles.chip, tones[tone])} title={hint}>
              {text}
              {hint && <span className="visually-hidden">: {hint}</span>}
            </span>
          ))}
        </div>
      )}
    </section>
  )
}
