import {
  EFFECTS,
  type Exchange,
  KINDS,
  type Move,
  other,
  type Seat,
} from '@wandplay/rules/wizardly'
import type { ReactNode } from 'react'
import { brush, type Point } from '../../../scene/drawing/geometry.ts'
import { CORE, Glow, Light, Spark } from '../../../scene/light/Light.tsx'
import { Burst, Smoke, Streak, Ward } from '../../../scene/light/shapes.tsx'
import { jointsOf, POSES } from '../../../scene/wizard/pose.ts'
import { FOE, GESTURES } from './gestures.ts'
import styles from './Stage.module.css'

const { PI, sin, cos, abs } = Math

// All of these are measured from the caster's feet.
const FOE_CHEST = { x: FOE + 10, y: -134 }
const OVER_FOE = { x: FOE + 70, y: -258 }
const WARD = { x: 112, y: -146 }
const FOE_WARD = { x: FOE - WARD.x - 8, y: WARD.y }

/** The moves that travel, each drawn along the x axis for `length`. */
const FLIGHTS: Record<Exclude<Move, 'dodge' | 'parry'>, (length: number) => ReactNode> = {
  // Skips like a stone.
  flick: (length) =>
    [0, 1, 2].map((hop) => {
      const arc = (share: number) => ({
        x: ((hop + share) * length) / 3,
        y: -(14 + hop * 7) * sin(PI * share),
      })
      return (
        <g key={hop}>
          <path d={brush(arc, 5 + hop * 2)} />
          <path d={brush(arc, 2 + hop)} fill={CORE} />
          <g transform={`translate(${arc(1).x})`}>
            <Spark size={8 + hop * 2} />
          </g>
        </g>
      )
    }),
  lunge: (length) => (
    <>
      <Streak curve={(share) => ({ x: share * length, y: 0 })} width={17} />
      {[0.14, 0.34, 0.54].map((share) => (
        <ellipse
          key={share}
          cx={share * length}
          rx={3 + share * 8}
          ry={11 + share * 36}
          fill="none"
          stroke="currentColor"
          strokeWidth="2.5"
        />
      ))}
      <path
        d={`M${length + 6} 0l-46-19 12 19-12 19Z`}
        fill={CORE}
        stroke="currentColor"
        strokeWidth="3"
      />
    </>
  ),
  swish: (length) => {
    const lash = (sway: number) => (share: number) => ({
      x: share * length,
      y: sway * length * sin(2 * PI * share),
    })
    return (
      <>
        <path d={brush(lash(0.24), 4) + brush(lash(0.08), 3)} opacity=".8" />
        <Streak curve={lash(0.16)} width={19} />
      </>
    )
  },
  // Threatens high, loops the loop, and arrives from below.
  feint: (length) => {
    const loop = (share: number) => ({
      x: share * length + 0.24 * length * sin(2 * PI * share) * abs(sin(PI * share)),
      y:
        -46 * (1 - cos(2 * PI * share)) * sin(PI * share) ** 4 +
        34 * sin(PI * share) * abs(cos(PI * share)),
    })
    return <Streak curve={loop} width={9} />
  },
}

function Flight({ move, to }: { move: keyof typeof FLIGHTS; to: Point }) {
  const { tip } = jointsOf(GESTURES[move])
  const length = Math.hypot(to.x - tip.x, to.y - tip.y)
  const turn = (Math.atan2(to.y - tip.y, to.x - tip.x) * 180) / PI
  return (
    <Light hue={KINDS[move]} at={tip} turn={turn} enter="shoot">
      <g opacity=".55">
        <Glow x={length / 2} radius={length * 0.75} height={80} />
      </g>
      {FLIGHTS[move](length)}
      <Spark size={11} />
    </Light>
  )
}

/** The wind of a duck: it curls over the hat and down the back. */
function Slipstream() {
  const gust = (reach: number) => (share: number) => ({
    x: reach * cos(0.5 + share * 2.9),
    y: -reach * 1.3 * sin(0.5 + share * 2.9),
  })
  return (
    <Light hue="defence" at={{ x: 4, y: -96 }}>
      <Streak curve={gust(84)} width={9} />
      <path d={brush(gust(100), 3.5) + brush(gust(70), 2.5)} opacity=".8" />
    </Light>
  )
}

/** Where a travelling move ends: on the foe, on their defence, or spent in mid-air. */
function endOf(move: Move, prevails: boolean, against: Move | null | undefined): Point {
  if (prevails) return FOE_CHEST
  if (against === 'dodge') return OVER_FOE
  if (against === 'parry') return FOE_WARD
  const { tip } = jointsOf(GESTURES[move])
  return { x: tip.x + 90, y: tip.y - 12 }
}

interface SpellProps {
  exchange: Exchange
  seat: Seat
  landed: boolean
}

/** The light of one duelist's move, drawn from their feet, facing right. */
export function Spell({ exchange: { plays, outcome, tolls }, seat, landed }: SpellProps) {
  const play = plays[seat]
  if (!play?.move) return null
  if (play.fumble) {
    const { tip, hand } = jointsOf(POSES.puzzled)
    return (
      <Light
        hue="ash"
        at={play.fumble === 'recover' ? { x: hand.x + 14, y: hand.y } : tip}
        enter="drift"
      >
        <Smoke />
      </Light>
    )
  }

  const { move } = play
  const prevails = outcome.type === 'success' && outcome.seat === seat
  const against = plays[other(seat)]?.move
  const struck = landed && tolls[seat].damage > 0
  const end = endOf(move, prevails, against)
  const hurts = prevails && tolls[other(seat)].damage > 0
  return (
    <g
      className={
        struck ? styles.broken : landed && outcome.type === 'nil' ? styles.spent : undefined
      }
    >
      <Light hue={KINDS[move]} at={{ x: 70, y: 2 }}>
        <Glow radius={150} height={22} />
      </Light>
      {move === 'dodge' && <Slipstream />}
      {move === 'parry' && (
        <Light hue="defence" at={WARD}>
          <Ward radius={74} />
        </Light>
      )}
      {move !== 'dodge' && move !== 'parry' && <Flight move={move} to={end} />}
      {landed && (hurts || end === FOE_WARD) && (
        <Light hue={hurts ? KINDS[move] : 'gold'} at={end}>
          <Burst size={hurts ? 16 + EFFECTS[move].hits * 9 : 22} />
        </Light>
      )}
    </g>
  )
}

/** Two moves cancel: a cold ring between the duelists. */
export function Nil() {
  return (
    <Light hue="ash" at={{ x: 0, y: -132 }}>
      <Glow radius={80} />
      <circle r="33" fill="#1b1628" stroke="currentColor" strokeWidth="3" />
      <circle r="41" fill="none" stroke="currentColor" strokeWidth="2" strokeDasharray="1 7.6" />
      <text className={styles.title} y="10">
        Nil
      </text>
    </Light>
  )
}
