import type { Mark, Tag, Weapon } from '@wandplay/rules/sculpt'
import type { ReactNode } from 'react'
import { glint, mix, type Point, place } from '../../../scene/drawing/geometry.ts'
import { CORE, Glow, Light } from '../../../scene/light/Light.tsx'
import { Burst, Streak } from '../../../scene/light/shapes.tsx'
import type { ArtProps, Duelist } from '../../skirmish/index.ts'
import { ARCANE, RUNES } from './Rune.tsx'

const ELEMENTS: readonly Tag[] = ['fire', 'ice', 'lightning']

export function colourOf(tags: readonly Tag[]) {
  const leading = tags.find((tag) => ELEMENTS.includes(tag)) ?? tags[0]
  return leading ? RUNES[leading].colour : ARCANE
}

function Beam({ from, to, tags }: { from: Point; to: Point; tags: readonly Tag[] }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
  const sway = tags.includes('lightning') ? 9 : tags.includes('fire') ? 3 : 0
  const curve = (share: number) => ({ x: share * length, y: 11 * Math.sin(share * sway * Math.PI) })
  return (
    <Light colour={colourOf(tags)} at={from} turn={turn} enter="shoot">
      <g opacity={tags.includes('subtlety') ? 0.35 : 1}>
        <Glow x={length / 2} radius={length * 0.6} height={60} />
        <Streak curve={curve} width={12 + 4 * tags.length} />
      </g>
    </Light>
  )
}

/** A bolt that passes through one ring of runes for each of its tags. */
export const sculpted =
  (tags: readonly Tag[]) =>
  ({ from, to, landed }: ArtProps) => {
    const [aim = from] = to
    return (
      <>
        <Beam from={from} to={aim} tags={tags} />
        {tags.map((tag, index) => {
          const share = (index + 1) / (tags.length + 1.4)
          const ring = { x: mix(from.x, aim.x, share), y: mix(from.y, aim.y, share) }
          return (
            <g key={tag} transform={place(ring)} fill="none" stroke={RUNES[tag].colour}>
              <ellipse rx="11" ry="38" strokeWidth="3.5" />
              <ellipse rx="16" ry="47" strokeWidth="1.5" strokeDasharray="3 6" stroke={CORE} />
              <path
                d={RUNES[tag].path}
                transform="translate(-17 -88) scale(1.4)"
                strokeWidth="2.2"
                strokeLinejoin="round"
              />
            </g>
          )
        })}
        {landed &&
          to.map((chest) => (
            <Light key={chest.x} colour={colourOf(tags)} at={chest}>
              <Burst size={tags.includes('blast') ? 62 : 36} />
            </Light>
          ))}
      </>
    )
  }

const rime = (
  <path
    d="M-58 2-48-40-36-14-22-62-8-20 8-52 20-16 36-58 46-18 58-34 64 2Z"
    fill="#9fe0f2b0"
    stroke="#e8fbff"
    strokeWidth="2"
  />
)

/** What a mark looks like on a figure, drawn from its feet. */
export const AURAS: Partial<Record<Mark, ReactNode>> = {
  frozen: rime,
  chilled: <g transform="scale(1 .55)">{rime}</g>,
  burning: [-38, 0, 36].map((x) => (
    <path
      key={x}
      d={RUNES.fire.path}
      transform={`translate(${x} 2) scale(${x ? 2.2 : 3}) translate(-12 -22)`}
      fill="#ff8440d0"
      stroke="#ffd98a"
    />
  )),
  stunned: (
    <path d={glint(-34, -232, 11) + glint(6, -256, 9) + glint(42, -228, 12)} fill="#f6dc9a" />
  ),
}

const STAFF = (
  <>
    <path d="M-46-2.4H52V2.4H-46Z" fill="#7a4424" />
    <path d="M46 0q6-14 22-10M46 0q6 14 22 10" fill="none" stroke="#dcb25c" strokeWidth="3" />
    <path d="M52 0l9-7 11 7-11 7Z" fill={ARCANE} />
  </>
)

const hafted = (head: string) => (
  <>
    <path d="M-40-2.4H66V2.4H-40Z" fill="#7a4424" />
    <path d={head} fill="#d5dae3" />
  </>
)

export const HELD: Record<Weapon, Duelist['holds']> = {
  fists: 'nothing',
  staff: STAFF,
  sword: 'sword',
  greataxe: hafted('M48 0 36-22Q54-32 72-22L60 0 72 22Q54 32 36 22Z'),
  javelin: hafted('M60 0l8-6 22 6-22 6Z'),
  bow: 'bow',
}
