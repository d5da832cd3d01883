import { at, mix, range, scatter } from '../../../scene/drawing/geometry.ts'
import { CORE, Glow, Light } from '../../../scene/light/Light.tsx'
import { Burst } from '../../../scene/light/shapes.tsx'
import type { ArtProps } from '../../skirmish/index.ts'
import { SIGILS, type Sign } from '../spells/Sigil.tsx'

/** A sigil in a ring of light, about `size` across. */
function Seal({ sign, size }: { sign: Sign; size: number }) {
  const { path } = SIGILS[sign]
  return (
    <>
      <Glow radius={size} />
      <g transform={`scale(${size / 36})`} fill="none" stroke="currentColor" strokeLinecap="round">
        <circle r="18" strokeWidth=".7" fill="#14111d66" />
        <circle r="20.5" strokeWidth="1.2" strokeDasharray=".1 3.1" />
        <g transform="translate(-12 -12)" strokeLinejoin="round">
          <path d={path} strokeWidth="2.4" />
          <path d={path} strokeWidth=".8" stroke={CORE} />
        </g>
      </g>
    </>
  )
}

const MOTES = 9

/** A spell that works from within: its sigil is traced at the wand, and opens over each target. */
export const sealing =
  (sign: Sign, size: number) =>
  ({ from, to, landed }: ArtProps) => {
    const { colour } = SIGILS[sign]
    return to.map((aim) => (
      <g key={aim.x}>
        {range(MOTES).map((mote) => (
          <circle
            key={mote}
            cx={mix(from.x, aim.x, mote / MOTES)}
            cy={mix(from.y, aim.y, mote / MOTES) + Math.sin(mote * 1.4) * 18}
            r={2 + scatter(mote) * 4}
          />
        ))}
        <Light key={`${landed}`} colour={colour} at={landed ? aim : from}>
          <Seal sign={sign} size={landed ? size : 50} />
        </Light>
      </g>
    ))
  }

const FORKS = 9

export const lightning = ({ from, to, landed }: ArtProps) =>
  to.map((aim) => {
    const joints = range(FORKS + 1).map((joint) => {
      const stray = joint % FORKS ? (joint % 2 ? 1 : -1) * (12 + scatter(joint) * 30) : 0
      return at(
        { x: mix(from.x, aim.x, joint / FORKS), y: mix(from.y, aim.y, joint / FORKS) },
        0,
        stray,
      )
    })
    const d = `M${joints.join('L')}`
    return (
      <g key={aim.x}>
        <g fill="none" stroke="currentColor">
          <path d={d} strokeWidth="18" opacity=".22" strokeLinejoin="round" />
          <path d={d} strokeWidth="7" />
          <path d={d} strokeWidth="2.5" stroke={CORE} />
        </g>
        {landed && (
          <Light colour={SIGILS.lightning.colour} at={aim}>
            <Burst size={48} />
          </Light>
        )}
      </g>
    )
  })

/** What hangs over a duelist from one round into the next. */
export const Halo = ({ sign }: { sign: Sign }) => (
  <g transform="translate(-62 -222)" fill="currentColor">
    <Light colour={SIGILS[sign].colour} at={{ x: 0, y: 0 }}>
      <Seal sign={sign} size={50} />
    </Light>
  </g>
)
