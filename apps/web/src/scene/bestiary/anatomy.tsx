import type { Look } from '@wandplay/rules/look'
import type { ReactNode } from 'react'
import { along, at, mix, type Point } from '../drawing/geometry.ts'
import { OUTLINE, SHADOW } from '../wizard/dyes.ts'
import { MOODS, type Mood } from '../wizard/faces.ts'
import type { Pose } from '../wizard/pose.ts'

/** Every figure takes a wizard's poses, and makes of them what its body can. */
export interface Creature {
  look: Look
  pose: Pose
  mood: Mood
  /** Left out, a figure with hands has its own weapon. Null leaves them empty. */
  held?: ReactNode
  /** The colour of their side, in a crowd. */
  cloak?: string | undefined
}

export const STEEL = '#aab2c2'
export const DULL = '#6f778c'
export const SHINE = '#eef2f8'
export const WOOD = '#7a4424'
export const MAW = '#4a1220'

export const headingOf = (from: Point, to: Point) =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI

export const between = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
})

/** The joint between two bones of one length. A `way` of 1 bends a leg's knee forward. */
export function jointOf(from: Point, to: Point, bone: number, way = 1): Point {
  const half = Math.hypot(to.x - from.x, to.y - from.y) / 2
  const bend = Math.sqrt(Math.max(0, bone ** 2 - half ** 2))
  const { x, y } = along(between(from, to, 0.5), headingOf(from, to) - 90 * way, bend)
  return { x, y: Math.min(y, -9) }
}

/** A point on the Bézier curve with these control points. */
export const onCurve = ([first, ...rest]: readonly [Point, ...Point[]], share: number): Point => {
  const [next, ...more] = rest.map((to, nth) => between(rest[nth - 1] ?? first, to, share))
  return next ? onCurve([next, ...more], share) : first
}

/** A place along a limb, and how thick it is there. */
export type Joint = readonly [Point, radius: number]

/** Path data for a limb, or for a strip of it: `width` of its own, and `aside` from its middle. */
export const limbPath = (joints: readonly Joint[], width = 1, aside = 0) =>
  joints
    .map(([to, end], nth) => {
      const [from, start] = joints[nth - 1] ?? [to, end]
      if (from === to) return ''
      const across = headingOf(from, to) + 90
      const edge = (point: Point, radius: number, side: number) =>
        at(along(point, across, radius * (aside + side * width)))
      const cap = (radius: number) => `A${radius * width} ${radius * width} 0 0 1`
      return `M${edge(from, start, -1)}L${edge(to, end, -1)}${cap(end)} ${edge(to, end, 1)}L${edge(from, start, 1)}${cap(start)} ${edge(from, start, -1)}Z`
    })
    .join('')

/** A limb with one outline round all its joints, and a side in shadow. */
export function Limb({ joints, fill }: { joints: readonly Joint[]; fill: string }) {
  const whole = limbPath(joints)
  return (
    <>
      <path d={whole} strokeWidth="3" />
      <path d={whole} fill={fill} stroke="none" />
      <path d={limbPath(joints, 0.4, 0.6)} fill={SHADOW} stroke="none" />
    </>
  )
}

export const isGaping = (mood: Mood) => mood !== 'calm' && mood !== 'spent'

/** A monster's eye and brow, where a wizard has them. */
export function Glare({ mood, iris }: { mood: Mood; iris: string }) {
  const { lid, brow } = MOODS[mood === 'calm' ? 'fierce' : mood]
  return (
    <>
      {lid ? (
        <path d={lid} />
      ) : (
        <>
          <path d="M2.5-20.5Q8-22 13-17.5 6-11 2.5-20.5Z" fill={iris} strokeWidth="1" />
          <ellipse cx="8.5" cy="-18" rx="1.1" ry="2.4" fill={OUTLINE} stroke="none" />
        </>
      )}
      <path d={brow} strokeWidth="3" />
    </>
  )
}

/** Flat colour with no outline, for shadows and markings. */
export const Wash = ({ d, fill = SHADOW }: { d: string; fill?: string }) => (
  <path d={d} fill={fill} stroke="none" />
)
