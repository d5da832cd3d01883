import { type Affinity, invokedBy, type Spell } from '@wandplay/rules/incantation'
import { along, mix, type Point, range, scatter } from '../../../scene/drawing/geometry.ts'
import { CORE, Glow, Light, Spark } from '../../../scene/light/Light.tsx'
import { Burst, Streak } from '../../../scene/light/shapes.tsx'
import type { ArtProps } from '../../skirmish/index.ts'
import { MATERIALS } from '../kit/materials.ts'

const ORIGIN = { x: 0, y: 0 }

function Rune({ affinity, at, size }: { affinity: Affinity | undefined; at: Point; size: number }) {
  if (!affinity) return null
  const { sigil, glow } = MATERIALS[affinity]
  return (
    <g transform={`translate(${at.x} ${at.y}) scale(${size / 10})`} fill="none" stroke={glow}>
      <path d={sigil} strokeWidth="4.5" opacity=".3" />
      <path d={sigil} strokeWidth="1.6" />
    </g>
  )
}

/** A strand for each word, wound about each other. */
function Braid({ from, to, words }: { from: Point; to: Point; words: readonly Affinity[] }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
  return words.map((affinity, strand) => {
    const curve = (share: number) => ({
      x: share * length,
      y: Math.sin(Math.PI * (3 * share + strand)) * 34 * Math.sin(Math.PI * share),
    })
    return (
      <Light key={affinity} colour={MATERIALS[affinity].glow} at={from} turn={turn} enter="shoot">
        <g opacity=".35">
          <Glow x={length / 2} radius={length * 0.65} height={80} />
        </g>
        <Streak curve={curve} width={strand === 0 ? 13 : 9} />
        <Spark size={12} />
      </Light>
    )
  })
}

function Seal({ words, radius }: { words: readonly Affinity[]; radius: number }) {
  return (
    <>
      <Glow radius={radius * 1.6} />
      <g fill="none" stroke="currentColor">
        <circle r={radius} strokeWidth="3" />
        <circle r={radius * 0.58} strokeWidth="1.5" stroke={CORE} />
      </g>
      {range(8).map((place) => (
        <Rune
          key={place}
          affinity={words[place % words.length]}
          at={along(ORIGIN, place * 45, radius * 0.79)}
          size={radius * 0.15}
        />
      ))}
    </>
  )
}

/** Signs rain on a ring drawn about the target's feet. */
const Downpour = ({ words }: { words: readonly Affinity[] }) => (
  <>
    <Glow radius={150} height={220} />
    <ellipse cy="130" rx="96" ry="20" fill="none" stroke="currentColor" strokeWidth="5" />
    <path d="M-96 130-50-190H50L96 130Z" opacity=".13" />
    {range(12).map((drop) => (
      <Rune
        key={drop}
        affinity={words[drop % words.length]}
        at={{ x: (scatter(drop) - 0.5) * 180, y: mix(-170, 110, drop / 11) }}
        size={mix(11, 20, scatter(drop + 30))}
      />
    ))}
  </>
)

/** With Diminius, a braid that ends in a seal. Without, a seal overhead that rains on all. */
export function SpellArt({ spell, from, to, landed }: ArtProps & { spell: Spell }) {
  const words = invokedBy(spell)
  const colour = spell.lead ? MATERIALS[spell.lead].glow : undefined
  const middle = to.reduce((sum, { x }) => sum + x, from.x) / (to.length + 1)
  const sky = { x: middle, y: -270 }
  return (
    <>
      {(spell.aimed ? to : [sky]).map((at) => (
        <g key={`${at.x},${at.y}`}>
          <Braid from={from} to={at} words={words} />
          {(landed || !spell.aimed) && (
            <Light colour={colour} at={at}>
              <Seal words={words} radius={spell.aimed ? 78 : 62} />
              <Burst size={22} />
            </Light>
          )}
        </g>
      ))}
      {landed &&
        !spell.aimed &&
        to.map((at) => (
          <Light key={`${at.x},${at.y}`} colour={colour} at={at}>
            <Downpour words={words} />
          </Light>
        ))}
    </>
  )
}
