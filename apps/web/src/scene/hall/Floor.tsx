import { along, glint, range } from '../drawing/geometry.ts'
import { REACH, WALL_FOOT } from './plan.ts'

const HORIZON = -170
const ROWS = [WALL_FOOT, -33, -17, 3, 28, 60, 102, 160, 240]

/** Where a flagstone's edge falls on a row, in one-point perspective. */
const edge = (column: number, y: number) =>
  `${((column * 50 * (y - HORIZON)) / (WALL_FOOT - HORIZON)).toFixed(1)} ${y}`

const PALE_FLAGS = ROWS.flatMap((far, row) => {
  const near = ROWS[row + 1]
  if (near === undefined) return []
  return range(28).map((pair) => {
    const left = pair * 2 - 28.5 + (row % 2)
    return `M${edge(left, far)} ${edge(left + 1, far)} ${edge(left + 1, near)} ${edge(left, near)}Z`
  })
}).join('')

const STUDS = range(36)
  .map((stud) => along({ x: 0, y: 0 }, stud * 10, 283))
  .map(({ x, y }) => glint(x, y, 12))
  .join('')

/** Chequered flagstones, with the duelling ring inlaid in brass. */
export function Floor() {
  const whole = `M${-REACH} ${WALL_FOOT}H${REACH}V240H${-REACH}Z`
  return (
    <>
      <path d={whole} fill="#261d2c" />
      <path d={PALE_FLAGS} fill="#382b38" />
      <path d={whole} fill="url(#hall-floor)" />
      <g transform="translate(0 2) scale(1 .105)" fill="none" stroke="#b38d45">
        <circle r="300" fill="#2c2236" strokeWidth="7" />
        <circle r="266" strokeWidth="4" />
        <circle r="86" strokeWidth="4" opacity=".6" />
        <path d={STUDS + glint(0, 0, 150)} fill="#b38d45" stroke="none" opacity=".7" />
      </g>
      <ellipse rx="420" ry="62" fill="url(#hall-candlelight)" opacity=".5" />
      <path d="M-80-240H80L170 40H-170Z" fill="url(#hall-beam)" />
    </>
  )
}
