import { along, at, mix, type Point, place, range } from '../drawing/geometry.ts'
import { BONE, dyesOf } from '../wizard/dyes.ts'
import {
  type Creature,
  Glare,
  headingOf,
  isGaping,
  type Joint,
  jointOf,
  Limb,
  limbPath,
  MAW,
  onCurve,
  Wash,
} from './anatomy.tsx'

const BELLY = '#e8c987'
const HORN = '#e6dcc0'

const WING = 'M0 0-14-62 6-122Q-56-150-122-116-98-104-104-72-78-74-74-38-52-44-40-6-22-14 0 0Z'
const FINGERS =
  'M0 0-14-62 6-122Q-56-150-122-116M6-122Q-62-116-104-72M6-122Q-48-92-74-38M6-122Q-34-70-40-6'
const FOOT = 'M-14-18H8Q26-14 28 1H-16Z'
const TALONS = 'M22-7Q32-6 35 1H22ZM11-6Q20-6 23 1H11ZM0-6Q9-6 12 1H0Z'

const tapering = (curve: [Point, ...Point[]], from: number, to: number) =>
  range(10).map((step): Joint => [onCurve(curve, step / 9), mix(from, to, (step / 9) ** 0.7)])

/** Path data for a row of spines along one side of a neck or a tail. */
const spinesOn = (joints: readonly Joint[], side: number) =>
  joints
    .map(([to, radius], nth) => {
      const from = joints[nth - 1]?.[0]
      if (!from) return ''
      const heading = headingOf(from, to)
      const foot = along(to, heading + 90 * side, radius - 2)
      return `M${at(along(foot, heading, -8))}L${at(along(foot, heading + 100 * side, 9 + radius / 4))} ${at(along(foot, heading, 7))}Z`
    })
    .join('')

export function Dragon({ look, pose, mood }: Creature) {
  const { shift, crouch, lean, nod, frontFoot, backFoot, billow } = pose
  const { robe, shade, light } = dyesOf(look)
  const chest = { x: shift * 0.6 + 8, y: crouch * 0.8 - 96 }
  const rump = { x: shift * 0.4 - 46, y: crouch * 0.35 - 62 }
  const head = { x: 40 + shift * 1.2 + lean * 2.6, y: crouch * 1.6 + Math.max(0, lean) * 3.2 - 218 }
  const neck = tapering(
    [chest, { x: chest.x + 46, y: chest.y - 44 }, { x: head.x - 62, y: head.y + 12 }, head],
    32,
    14,
  )
  const tip = { x: -122, y: -78 - billow * 30 }
  const tail = tapering([rump, { x: -96, y: 14 }, { x: -168, y: -10 }, tip], 27, 4)
  const trunk: Joint[] = [
    [rump, 36],
    [chest, 39],
  ]

  const wing = (turn: number, skin: string, bones: string) => (
    <g transform={place({ x: chest.x - 20, y: chest.y - 22 }, turn + billow * 16 - crouch * 0.7)}>
      <path d="M2-122 16-138 11-118Z" fill={HORN} />
      <path d={WING} fill={skin} />
      <Wash d="M6-122Q-62-116-104-72-78-74-74-38-48-92 6-122ZM6-122Q-34-70-40-6-22-14 0 0L-14-62Z" />
      <path d={FINGERS} strokeWidth="6" />
      <path d={FINGERS} stroke={bones} strokeWidth="3.4" />
      <Limb
        fill={bones}
        joints={[
          [{ x: 0, y: 0 }, 9],
          [{ x: -14, y: -62 }, 6],
          [{ x: 6, y: -122 }, 4.5],
        ]}
      />
    </g>
  )
  const leg = (top: Point, x: number, girth: number, way: number, fill: string) => {
    const ankle = { x, y: -14 }
    return (
      <>
        <Limb
          fill={fill}
          joints={[
            [top, girth],
            [jointOf(top, ankle, way > 0 ? 36 : 41, way), girth * 0.6],
            [ankle, 10],
          ]}
        />
        <g transform={`translate(${x})`}>
          <path d={FOOT} fill={fill} />
          <path d={TALONS} fill={HORN} strokeWidth="1.1" />
        </g>
      </>
    )
  }

  return (
    <>
      {wing(24, shade, shade)}
      {leg(chest, frontFoot + 26, 17, -1, shade)}
      <path d={spinesOn(tail, 1) + spinesOn(neck, -1)} fill={shade} />
      <path transform={place(tip, 34)} d="M0-24 12 3 0-1-12 3Z" fill={shade} />
      <Limb fill={robe} joints={[...tail.toReversed(), ...trunk, ...neck]} />
      <Wash d={limbPath([...trunk, ...neck], 0.42, 0.56)} fill={BELLY} />
      <path
        d={neck
          .slice(1, -1)
          .map(([point, radius], nth) => {
            const across = headingOf(neck[nth]?.[0] ?? point, point) + 90
            return `M${at(along(point, across, radius * 0.2))}L${at(along(point, across, radius))}`
          })
          .join('')}
        stroke="#a9823f"
        strokeWidth="1.2"
      />
      {wing(-8, light, robe)}
      {leg(rump, backFoot - 18, 27, 1, robe)}
      {leg({ x: chest.x - 4, y: chest.y + 10 }, frontFoot - 14, 18, -1, robe)}
      <g transform={place(head, nod * 0.7 + lean * 0.7)}>
        <path d="M8-16Q0-38-18-48-8-32-6-14Z" fill="#b9ab8a" />
        <path d="M-8-8-32-6-18 2-30 14-12 12-16 26 2 14Z" fill={shade} />
        {isGaping(mood) && <Wash d="M6 4H56L48 28Z" fill={MAW} />}
        <g transform={`rotate(${isGaping(mood) ? 24 : 0} 4 8)`}>
          <path d="M42 7 46-1 49 7ZM31 7 34 1 37 7Z" fill={BONE} strokeWidth="1" />
          <path d="M-6 4 54 6Q54 14 44 15L36 22 34 16Q10 24-6 14Z" fill={BELLY} />
        </g>
        <path d="M47 5 50 15 54 5ZM36 6 39 13 42 6ZM25 6 28 12 31 6Z" fill={BONE} strokeWidth="1" />
        <path
          d="M-14 2C-16-16 2-24 18-20L30-12 46-11 53-20 57-10Q64-4 59 6L14 7Q0 16-14 2Z"
          fill={robe}
        />
        <path d="M30-8 46-7" stroke={light} strokeWidth="2.5" />
        <path d="M-8-8Q-24-18-44-38-18-32 4-17Z" fill={HORN} />
        <path d="M50-3 54-4" strokeWidth="2.4" />
        <g transform="translate(6 13) scale(1.2)">
          <Glare mood={mood} iris="#ffe05a" />
        </g>
      </g>
    </>
  )
}
