import { type Affinity, dominantOf, type Mark, type Wand } from '@wandplay/rules/incantation'
import { along, at, range } from '../../../scene/drawing/geometry.ts'
import { MATERIALS } from '../kit/materials.ts'

/** The sign that hangs about a duelist for each mark. */
const SIGNS: Record<Mark, Affinity> = {
  thrown: 'air',
  blinded: 'revelation',
  dazed: 'blaspheme',
  tangled: 'web',
  webbed: 'web',
  ensnared: 'web',
  shocked: 'electricity',
  shrunk: 'obedience',
  inspired: 'blaspheme',
  burning: 'fire',
  poisoned: 'blood',
  drenched: 'water',
  dominated: 'demand',
  exposed: 'revelation',
  trapped: 'theft',
}

const KNOT = { x: 0, y: 0 }
const SPOKES = range(7).map((spoke) => -180 + spoke * 30)
const WEB = [
  ...SPOKES.map((turn) => `M0 0L${at(along(KNOT, turn, 104))}`),
  ...[34, 62, 90].map((out) => `M${SPOKES.map((turn) => at(along(KNOT, turn, out))).join('L')}`),
].join('')

const PLACES = [
  [-62, -26],
  [58, -52],
  [-54, -104],
] as const

export function Aura({ marks }: { marks: readonly Mark[] }) {
  return [...new Set(marks.map((mark) => SIGNS[mark]))].map((affinity, order) => {
    const { sigil, glow, body } = MATERIALS[affinity]
    return (
      <g key={affinity} stroke={glow} strokeWidth="1.5" strokeLinejoin="round" fill="none">
        {affinity === 'web' ? (
          <path d={WEB} opacity=".8" />
        ) : (
          PLACES.map(([x, y]) => (
            <path
              key={x}
              d={sigil}
              fill={body}
              transform={`translate(${x} ${y - order * 34}) scale(1.7)`}
            />
          ))
        )}
      </g>
    )
  })
}

export function HeldWand({ wand }: { wand: Wand }) {
  const { body, glow } = MATERIALS[dominantOf(wand)]
  return (
    <>
      <path d="M-10-3 46-1.8V1.8L-10 3Z" fill={body} stroke="#dcb25c" strokeWidth=".8" />
      <path d="M43 0l6-5 9 5-9 5Z" fill={glow} />
    </>
  )
}
