import type { View } from '@wandplay/protocol'
import type { Condition } from '@wandplay/rules/skirmish'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Rating } from '../ui/Rating.tsx'
import styles from './plate.module.css'
import { SeatMark } from './SeatMark.tsx'
import { isCrowd } from './seats.ts'

// The parts of a duelist's plate. Each arena lays them out in its own way.

interface SeatProps {
  view: View
  seat: number
  className: string | undefined
}

export function PlateName(props: SeatProps & { name: string; children?: ReactNode }) {
  const { view, seat, name, className, children } = props
  const rating = !isCrowd(view) && view.seats[seat]?.rating
  return (
    <p className={clsx(styles.name, className)}>
      {isCrowd(view) && <SeatMark view={view} seat={seat} />}
      <bdi title={name}>{name}</bdi>
      {rating && (
        <small>
          <Rating {...rating} />
        </small>
      )}
      {view.seat === seat && <small> you</small>}
      {children}
    </p>
  )
}

function statusOf(view: View, seat: number, out: string | null) {
  if (view.result && view.result.winner === view.seats[seat]?.side)
    return { text: 'Winner', sealed: true, brief: '★' }
  if (out) return { text: out }
  if (view.result || view.status !== 'playing') return null
  if (view.locked[seat]) return { text: 'Locked in', sealed: true, brief: '✓' }
  if (view.waiting && view.absent.includes(seat)) return { text: 'Away', brief: '…' }
  return { text: view.awaited.includes(seat) ? 'Choosing' : 'Waiting', brief: '…' }
}

/** Whether the seat has moved, or won. `out` is the word for one that has left the duel. */
export function Status({ view, seat, out, className }: SeatProps & { out: string | null }) {
  const status = statusOf(view, seat, out)
  if (!status) return null
  return (
    <span
      className={clsx(styles.status, status.sealed && styles.sealed, className)}
      data-brief={status.brief}
    >
      <span>{status.text}</span>
    </span>
  )
}

/** Numbers (`unit` is HP unless given), or only how a veiled duelist looks. */
export type Health = { left: number; max: number; unit?: string; label?: string } | Condition

const LOOKS_LEFT: Record<Condition, number> = {
  unhurt: 1,
  hurt: 0.75,
  'badly hurt': 0.5,
  'near collapse': 0.25,
  down: 0,
}

export function HealthBar(props: { health: Health; colour: string; className?: string }) {
  const { health, colour, className } = props
  const veiled = typeof health === 'string'
  const share = veiled
    ? LOOKS_LEFT[health]
    : Math.max(0, Math.min(1, health.left / health.max || 0))
  return (
    <p className={clsx(styles.health, className)}>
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
