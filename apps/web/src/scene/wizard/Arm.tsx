import type { ReactNode } from 'react'
import { along, at, type Point, place, radians } from '../drawing/geometry.ts'
import { type Dyes, TRIM } from './dyes.ts'
import { FOREARM, HAND, UPPER_ARM } from './pose.ts'

interface ArmProps {
  dyes: Dyes
  shoulder: Point
  arm: number
  forearm: number
  /** What the fist closes on, drawn from the palm. Without it the hand is open. */
  held?: ReactNode
}

const OPEN_HAND =
  'M-9-3.5-3-4.5 1-10Q4-11 3.5-8L2-4.5 12-5.5Q14.5-4 12-2.5L13.5-1.5Q15 .5 12 1.2 13.5 3.5 10.5 4 4 7-2 5L-9 3.5Z'
const FIST = 'M-9-3.5-4-4.5Q0-8 5-5 8-3 6.5 0 7 5 2 6-2 6.5-4 4L-9 3.5ZM2-1.5H6M1.5 2H5.5'

/** A jointed arm in a bell sleeve that hangs toward the floor however the arm is turned. */
export function Arm({ dyes, shoulder, arm, forearm, held }: ArmProps) {
  const elbow = along(shoulder, arm, UPPER_ARM)
  const down = { x: Math.sin(radians(forearm)), y: Math.cos(radians(forearm)) }
  const cuff = (side: number): Point => {
    const hang = 24 * Math.max(0, side * down.y)
    return { x: FOREARM + down.x * hang * 0.6 - hang * 0.2, y: side * 9 + down.y * hang }
  }
  const [top, bottom] = [cuff(-1), cuff(1)]
  const low = down.y > 0 ? bottom : top
  const upper = `M${at(shoulder)}L${at(elbow)}`
  const sleeve = `M0-8Q14-8 ${at(top)}L${at(bottom)}Q12 12 0 8`
  return (
    <>
      <path d={upper} strokeWidth="19" />
      <path d={upper} stroke={dyes.robe} strokeWidth="16" />
      <g transform={place(elbow, forearm)}>
        <path d={sleeve} fill={dyes.robe} stroke="none" />
        <path
          d={`M2 ${down.y * 5}Q18 ${down.y * 4} ${at(low)}Q12 ${down.y * 12} 2 ${down.y * 5}`}
          fill={dyes.shade}
          stroke="none"
        />
        <path d={sleeve} />
        <path
          d={`M${at(top)}Q${FOREARM + 9} 0 ${at(bottom)}Q${FOREARM - 11} 0 ${at(top)}Z`}
          fill={dyes.shade}
          stroke={TRIM}
          strokeWidth="2.4"
        />
        <g transform={`translate(${FOREARM + HAND})`}>
          {held}
          <path d={held ? FIST : OPEN_HAND} fill={dyes.skin} strokeWidth="1.2" />
        </g>
      </g>
    </>
  )
}
