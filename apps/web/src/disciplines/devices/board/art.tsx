import type { Affliction, DeviceKind } from '@wandplay/rules/devices'
import type { ReactNode } from 'react'
import { along, at, glint, mix, type Point, place, range } from '../../../scene/drawing/geometry.ts'
import { Glow, Light, Spark } from '../../../scene/light/Light.tsx'
import { Burst, Streak } from '../../../scene/light/shapes.tsx'
import type { ArtProps, Duelist } from '../../skirmish/index.ts'
import { GLYPHS, HOLY } from './Glyph.tsx'

const WOOD = '#7a4424'
const STEEL = '#d5dae3'

const hafted = (head: string, from = -14) => (
  <>
    <path d={`M${from} -2.4H56V2.4H${from}Z`} fill={WOOD} />
    <path d={head} fill={STEEL} />
  </>
)

const CORD = <path d="M-8 0H14Q44-22 50 6T78 14" fill="none" stroke="#c49a62" strokeWidth="3" />
const SHORT_BLADE = (
  <>
    <path d="M-10-2.6H10V2.6H-10ZM8-9h4v18H8Z" fill="#dcb25c" />
    <path d="M12-4H36L48 0 36 4H12Z" fill={STEEL} />
  </>
)

export const HELD: Record<DeviceKind, Duelist['holds']> = {
  wand: 'wand',
  rod: 'rod',
  symbol: 'symbol',
  sword: 'sword',
  greatsword: 'sword',
  mace: 'mace',
  bow: 'bow',
  axe: hafted('M42-4 34-22Q50-30 64-20L54-4V6H42Z'),
  hammer: hafted('M44-16H62V16H44Z'),
  spear: hafted('M52 0l10-7L90 0 62 7Z', -46),
  staff: hafted('M52-4h8v8h-8Z', -46),
  dagger: SHORT_BLADE,
  dart: SHORT_BLADE,
  whip: CORD,
  sling: CORD,
  bolas: CORD,
  net: CORD,
  claws: (
    <path
      d="M4-9Q24-16 32-4 20-9 4-4ZM6-2Q28-6 36 7 22 1 6 3ZM4 5Q22 4 28 17 16 10 4 10Z"
      fill="#f1e4c6"
    />
  ),
  fists: 'nothing',
}

const Padlock = () => (
  <>
    <path d="M-10-6V-16a10 10 0 0 1 20 0V-6" fill="none" stroke={STEEL} strokeWidth="5" />
    <rect
      x="-17"
      y="-8"
      width="34"
      height="28"
      rx="4"
      fill="#575b6b"
      stroke={GLYPHS.spellcheck.colour}
      strokeWidth="2.5"
    />
    <path d="M0-1a4 4 0 0 1 2 7.5V13H-2V6.5A4 4 0 0 1 0-1Z" fill="#14111d" />
  </>
)

const chain = (y: number, turn: number, stroke: string) => (
  <path
    key={y}
    d="M-46 0Q0 24 46 0"
    transform={place({ x: 0, y }, turn)}
    fill="none"
    stroke={stroke}
    strokeWidth="5"
    strokeDasharray="8 8"
    strokeLinecap="round"
  />
)

/** What an affliction looks like on a figure, drawn from its feet. */
export const AURAS: Record<Affliction, ReactNode> = {
  spellchecked: (
    <>
      {chain(-132, 0, STEEL)}
      <g transform="translate(0 -100)">
        <Padlock />
      </g>
    </>
  ),
  bound: [-150, -90, -40].map((y, turn) => chain(y, turn % 2 ? 10 : -10, GLYPHS.hold.colour)),
  stunned: <path d={glint(-34, -232, 11) + glint(6, -256, 9) + glint(42, -228, 12)} fill={HOLY} />,
}

export const TOWER = (
  <g fill="#f6dc9a1c" stroke={HOLY} strokeOpacity=".7" strokeWidth="2" strokeLinejoin="round">
    <path d="M-80 0-70-238-84-252V-290H-54V-274H-38V-290H-8V-274H8V-290H38V-274H54V-290H84V-252L70-238 80 0Q0 22-80 0Z" />
    <path
      d="M-70-238Q0-224 70-238M-73-160h24M73-160H49M-77-80h28M77-80H49"
      fill="none"
      strokeOpacity=".4"
    />
  </g>
)

function Beam({
  from,
  to,
  colour,
  width,
}: {
  from: Point
  to: Point
  colour: string
  width: number
}) {
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
  return (
    <Light colour={colour} at={from} turn={turn} enter="shoot">
      <Streak curve={(share) => ({ x: share * length, y: 0 })} width={width} />
    </Light>
  )
}

/** A spell that meets a device, and glances off into the rafters. */
export const glancing =
  (colour: string) =>
  ({ from, to: [chest = from], landed }: ArtProps) => {
    const edge = { x: mix(from.x, chest.x, 0.8), y: chest.y }
    const rafters = { x: mix(from.x, chest.x, 0.5), y: chest.y - 190 }
    return (
      <>
        <Beam from={from} to={edge} colour={colour} width={14} />
        {landed && (
          <>
            <Beam from={edge} to={rafters} colour={colour} width={10} />
            <Light hue="defence" at={edge}>
              <Burst size={34} />
            </Light>
          </>
        )}
      </>
    )
  }

export const padlocking = ({ from, to: [chest = from], landed }: ArtProps) => (
  <>
    <Beam from={from} to={chest} colour={GLYPHS.spellcheck.colour} width={9} />
    {landed && (
      <Light colour={GLYPHS.spellcheck.colour} at={chest}>
        <Glow radius={110} />
        <g transform="scale(1.7)">
          <Padlock />
        </g>
      </Light>
    )}
  </>
)

const ORIGIN = { x: 0, y: 0 }
const RAYS = range(16)
  .map((ray) => {
    const tip = (lean: number) => at(along(ORIGIN, ray * 22.5 + lean, ray % 2 ? 120 : 210))
    return `M0 0 ${tip(-2)} ${tip(2)}Z`
  })
  .join('')

export const radiance = ({ from, to, landed }: ArtProps) => (
  <>
    <Light colour={HOLY} at={from}>
      <Glow radius={260} />
      <path d={RAYS} opacity=".6" />
      <Spark size={26} />
    </Light>
    {landed &&
      to.map((chest) => <Beam key={at(chest)} from={from} to={chest} colour={HOLY} width={18} />)}
  </>
)
