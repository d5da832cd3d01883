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
import { HealthBar, PlateName, Status } from '../../../match/plate.tsx'
import { bannerOf } from '../../../match/sides.ts'
import { glint, range } from '../../../scene/drawing/geometry.ts'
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
  // In a level duel everyone plays as Basic, which is not to say that they are.
  const both = view.scene.duelists.map((duelist) => surmise(duelist))
  const sheet = [
    both.some((duelist) => duelist.rank !== 'basic') && RANK_TITLES[rank],
    !condition && both.some((duelist) => duelist.wand > 0) && `wand ${signed(wand)}`,
  ]

  const disgrace = view.scene.rules.disgrace ? `, and ${signed(DISGRACE_AT)} loses` : ''
  return (
    <div className={clsx(styles.plate, seat === 1 && styles.second)}>
      <PlateName view={view} seat={seat} name={name} className={styles.name} />
      <p className={styles.sheet}>
        <span title={PERKS[rank] ?? undefined}>{sheet.filter(Boolean).join(', ')}</span>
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
      <HealthBar
        health={condition || { left: hp - damage, max: hp }}
        colour={bannerOf(seat).colour}
        className={styles.health}
      />
      <Status
        view={view}
        seat={seat}
        out={isStunned(seen) ? 'Stunned' : null}
        className={clsx(styles.status, revealing && styles.upstaged)}
      />
    </div>
  )
}
