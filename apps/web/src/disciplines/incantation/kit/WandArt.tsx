import {
  type Affinity,
  affinitiesOf,
  describeShares,
  dominantOf,
  shareOf,
  type Wand,
  WORDS,
  wandName,
} from '@wandplay/rules/incantation'
import { useId } from 'react'
import { MATERIALS } from './materials.ts'

const SHAFT = { from: 80, to: 306 }
const LETTER_WIDTH = 5.9
const BRASS = '#dcb25c'
const PALE = '#fff3cf'

/** Half the shaft's thickness, which tapers toward the tip. */
const girth = (x: number) => 10.5 - (3.5 * (x - SHAFT.from)) / (SHAFT.to - SHAFT.from)
const length = (from: number, to: number) =>
  `M${from} ${-girth(from)}L${to} ${-girth(to)}V${girth(to)}L${from} ${girth(from)}Z`

function lengthsOf(wand: Wand) {
  let to = SHAFT.from
  return affinitiesOf(wand).map((affinity) => {
    const from = to
    to += ((SHAFT.to - SHAFT.from) * shareOf(wand, affinity)) / 100
    return { affinity, from, to }
  })
}

/** As much of an affinity's words as its length of the shaft has room for. */
function engraving(affinity: Affinity, room: number) {
  const [primary, secondary] = WORDS[affinity]
  const both = [...new Set([primary, secondary])].join(' · ')
  return [both, primary, secondary].find((words) => words.length * LETTER_WIDTH <= room + 2)
}

const Ferrule = ({ x, half, width }: { x: number; half: number; width: number }) => (
  <rect x={x - width / 2} y={-half} width={width} height={2 * half} rx="1.2" fill={BRASS} />
)

/** A length of shaft for each affinity, the level on the pommel, the dominant sign at the tip. */
export function WandArt({ wand, className }: { wand: Wand; className?: string | undefined }) {
  const id = useId()
  const { body, glow, sigil } = MATERIALS[dominantOf(wand)]
  const lengths = lengthsOf(wand)
  const rings = Math.min(wand.level, 10)
  const grip = 'M24-7C36-7 40-12 54-12S70-9 78-9V9C70 9 68 12 54 12S36 7 24 7Z'
  return (
    <svg
      viewBox="0 -30 360 60"
      role="img"
      aria-label={`${wandName(wand)}, level ${wand.level}: ${describeShares(wand)}`}
      className={className}
      style={{ display: 'block', width: '100%' }}
      textAnchor="middle"
    >
      <linearGradient id={`${id}round`} x2="0" y2="1">
        <stop stopColor="#fff" stopOpacity="0.4" />
        <stop offset="0.3" stopColor="#fff" stopOpacity="0" />
        <stop offset="0.65" stopOpacity="0.1" />
        <stop offset="1" stopOpacity="0.55" />
      </linearGradient>
      <radialGradient id={`${id}halo`}>
        <stop offset="0.3" stopColor={glow} stopOpacity={Math.min(1, 0.55 * wand.potency)} />
        <stop offset="1" stopColor={glow} stopOpacity="0" />
      </radialGradient>
      <circle cx="330" r="30" fill={`url(#${id}halo)`} />

      {lengths.map(({ affinity, from, to }) => (
        <path key={affinity} d={length(from, to)} fill={MATERIALS[affinity].body} />
      ))}
      <path d={length(SHAFT.from, SHAFT.to)} fill={`url(#${id}round)`} />
      {lengths.map(({ affinity, from, to }) => (
        <g key={affinity}>
          <text x={(from + to) / 2} y="4" fill={PALE} style={{ font: '600 12px var(--font-text)' }}>
            {engraving(affinity, to - from)}
          </text>
          <Ferrule x={to} half={girth(to) + 1.2} width={2.5} />
        </g>
      ))}

      <path d={grip} fill={wand.unique ? '#d9c9a0' : '#4a3024'} />
      {Array.from({ length: rings }, (_, ring) => 53 + (ring - (rings - 1) / 2) * 3.2).map((x) => (
        <path key={x} d={`M${x - 1.5} -10q4 10 2 20`} fill="none" stroke={BRASS} />
      ))}
      <path d={grip} fill={`url(#${id}round)`} />
      <Ferrule x={74} half={11.5} width={3} />
      <Ferrule x={79} half={14.5} width={4} />
      <circle cx="16" r="13" fill="#1f1a2b" stroke={BRASS} strokeWidth="2.5" />
      <text
        x="16"
        y="5"
        fill={PALE}
        style={{ font: '700 15px var(--font-text)', fontVariantNumeric: 'lining-nums' }}
      >
        {wand.level}
      </text>

      <g transform="translate(330)" strokeLinecap="round" strokeLinejoin="round">
        <path
          d="M-23-7C-17-7-16-16-4-17-13-12-15-6-15 0S-13 12-4 17C-16 16-17 7-23 7Z"
          fill={BRASS}
        />
        <path d="M-15 0-8-13H7L20 0 7 13H-8Z" fill={body} stroke={glow} strokeWidth="1.2" />
        <path d={sigil} fill="none" stroke={glow} strokeWidth="1.6" />
        {wand.unique && (
          <path
            d="M17-26l2 6 6 2-6 2-2 6-2-6-6-2 6-2ZM20 13l1.3 4 4 1.3-4 1.3-1.3 4-1.3-4-4-1.3 4-1.3Z"
            fill={PALE}
          />
        )}
      </g>
    </svg>
  )
}
