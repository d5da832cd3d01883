import { RANK_TITLES, signed } from '@wandplay/rules'
import {
  DISGRACE_AT,
  isStunned,
  PERKS,
  PRESTIGE_TO_WIN,
  type Seat,
  surmise,
} from '@wandplay/rules/wizardly'
import clsx from 'clsx'
import { glint, range } from '../../../scene/drawing/geometry.ts'
import { Rating } from '../../../ui/Rating.tsx'
import { guiseAt } from '../opponents/guises.tsx'
import styles from './Plate.module.css'
import type { DuelView } from './view.ts'

/** A star for each point toward the win. Points below zero show as red marks. */
function Stars({ prestige }: { prestige: number }) {
  return (
    <svg className={styles.stars} viewBox={`0 0 ${PRESTIGE_TO_WIN * 20} 20`} aria-hidden="true">
      {range(PRESTIGE_TO_WIN).map((star) => {
        const x = star * 20 + 10
        return star < -prestige ? (
          <path key={star} className={styles.owed} d={`M${x - 5} 10h10`} />
        ) : (
          <path key={star} className={clsx(star < prestige && styles.earned)} d={glint(x, 10, 9)} />
        )
      })}
    </svg>
  )
}

function statusOf(view: DuelView, seat: Seat) {
  if (view.result?.winner === seat) return { text: 'Winner', sealed: true }
  if (isStunned(view.scene.duelists[seat])) return { text: 'Stunned', sealed: false }
  if (view.result || view.status !== 'playing') return null
  if (view.locked[seat]) return { text: 'Locked in', sealed: true }
  return { text: view.awaited.includes(seat) ? 'Choosing' : 'Waiting', sealed: false }
}

interface PlateProps {
  view: DuelView
  seat: Seat
  name: string
  revealing: boolean
}

/** One duelist's name, sheet and scores. */
export function Plate({ view, seat, name, revealing }: PlateProps) {
  const seen = view.scene.duelists[seat]
  const condition = 'condition' in seen && seen.condition
  const { hp, damage, prestige, rank, wand } = surmise(seen)
  const left = Math.max(0, hp - damage)
  const rating = view.seats[seat]?.rating
  const standing = statusOf(view, seat)
  const disgrace = view.scene.rules.disgrace ? `, and ${signed(DISGRACE_AT)} loses` : ''
  return (
    <div className={clsx(styles.plate, seat === 1 && styles.second)}>
      <p className={styles.name}>
        <bdi title={name}>{name}</bdi>
        {rating && (
          <small>
            <Rating {...rating} />
          </small>
        )}
        {view.seat === seat && <small> you</small>}
      </p>
      <p className={styles.sheet}>
        <span title={PERKS[rank] ?? undefined}>
          {RANK_TITLES[rank]}
          {!condition && `, wand ${signed(wand)}`}
        </span>
      </p>
      <p className={styles.prestige}>
        <b className={clsx(prestige < 0 && styles.below)}>
          {prestige === 0 ? 0 : signed(prestige)}
        </b>
        <small> Prestige</small>
        <span className="visually-hidden">
          ; {signed(PRESTIGE_TO_WIN)} wins{disgrace}
        </span>
      </p>
      <Stars prestige={prestige} />
      <p className={styles.health}>
        <svg className={styles.vial} aria-hidden="true">
          <rect
            className={styles.lost}
            width="100%"
            height="100%"
            style={{ scale: `${left / hp} 1` }}
          />
          <rect
            width="100%"
            height="100%"
            fill={guiseAt(view, seat).look.light}
            style={{ scale: `${left / hp} 1` }}
          />
        </svg>
        {condition ? (
          <span>{condition}</span>
        ) : (
          <span>
            <b>{left}</b>/{hp} HP
          </span>
        )}
      </p>
      {standing && (
        <p
          className={clsx(
            styles.standing,
            standing.sealed && styles.sealed,
            revealing && styles.upstaged,
          )}
        >
          {standing.text}
        </p>
      )}
    </div>
  )
}
