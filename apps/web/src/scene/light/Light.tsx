import { type ReactNode, useId } from 'react'
import { glint, type Point, place } from '../drawing/geometry.ts'
import styles from './Light.module.css'

type Hue = 'attack' | 'defence' | 'gold' | 'ash'

/** The white heat at the heart of any light. */
export const CORE = '#fffaea'

interface LightProps {
  hue?: Hue
  /** Any CSS colour, for magic that has no hue of the hall's. */
  colour?: string | undefined
  at: Point
  turn?: number
  /** How it appears: along its x axis, from its centre, or slowly like smoke. */
  enter?: 'shoot' | 'bloom' | 'drift'
  children: ReactNode
}

/** Places a piece of magic. Its children are drawn about the origin, in `currentColor`. */
export function Light({ hue = 'attack', colour, at, turn, enter = 'bloom', children }: LightProps) {
  return (
    <g
      transform={place(at, turn)}
      className={styles[hue]}
      style={{ color: colour }}
      fill="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <g className={styles[enter]}>{children}</g>
    </g>
  )
}

/** A soft halo: a gradient, since a blur filter is too slow to animate on a phone. */
export function Glow({
  radius,
  height = radius,
  x = 0,
}: {
  radius: number
  height?: number
  x?: number
}) {
  const id = useId()
  return (
    <>
      <radialGradient id={id}>
        <stop stopColor="currentColor" stopOpacity=".7" />
        <stop offset=".4" stopColor="currentColor" stopOpacity=".25" />
        <stop offset="1" stopColor="currentColor" stopOpacity="0" />
      </radialGradient>
      <ellipse cx={x} rx={radius} ry={height} fill={`url(#${id})`} />
    </>
  )
}

export function Spark({ size }: { size: number }) {
  return (
    <>
      <Glow radius={size * 2.8} />
      <path d={glint(0, 0, size * 0.85)} transform="rotate(45)" />
      <path d={glint(0, 0, size)} fill={CORE} />
    </>
  )
}
