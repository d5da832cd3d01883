import type { ReactNode } from 'react'
import { along, type Point, place } from '../drawing/geometry.ts'
import { FOREARM, HAND, jointsOf, UPPER_ARM } from '../wizard/pose.ts'
import { between, type Creature, headingOf, jointOf, Limb } from './anatomy.tsx'

interface Limbs {
  /** Radii at the top, at the joint and at the end. */
  girth: readonly [number, number, number]
  fill: string
  /** A sleeve or a trouser leg, down to the joint. */
  upper?: string
  /** A bracer or a boot. */
  lower?: string
}

interface BipedProps extends Creature {
  arms: Limbs
  legs: Limbs
  hands: string
  /** Drawn from the floor under the ankle. */
  foot: ReactNode
  /** Gripped at the origin and pointing right. */
  weapon?: ReactNode
  /** Drawn upright, from the off hand. */
  shield?: ReactNode
  /** These two are drawn from the hips: under the near arm, and over it. */
  body: ReactNode
  shoulders?: ReactNode
  /** Drawn from the top of the neck. */
  head: ReactNode
  /** How far a broad back sets the arms apart. */
  breadth?: number
}

const LEG_BONE = 51
const FIST = 'M-8-4Q0-9 5-5.5 8.5-3 7 0 7.5 5.5 2 6.5-3 7-8 4ZM2-1.5H6M1.5 2H5.5'
const CLAW = 'M-8-4 0-6 4-11 6-9 4-5 14-6 15-3 7-1.5 16 1 15 3.5 6 3 12 8 9 9Q-2 7-8 4Z'

function Member({ of, joints }: { of: Limbs; joints: [Point, Point, Point] }) {
  const [top, joint, end] = joints
  const [a, b, c] = of.girth
  const calf = between(joint, end, 0.35)
  return (
    <>
      <Limb
        fill={of.fill}
        joints={[
          [top, a],
          [joint, b],
          [calf, b * 1.08],
          [end, c],
        ]}
      />
      {of.upper && (
        <Limb
          fill={of.upper}
          joints={[
            [top, a + 1],
            [between(top, joint, 0.85), b + 1.5],
          ]}
        />
      )}
      {of.lower && (
        <path
          transform={place(end, headingOf(joint, end))}
          d={`M2 ${-c - 1}V${c + 1}L${-b - 13} ${b + 2}V${-b - 2}ZM${-b - 8} ${-b - 1}V${b + 1}`}
          fill={of.lower}
        />
      )}
    </>
  )
}

/** Anyone on two legs, jointed as a wizard is. */
export function Biped(props: BipedProps) {
  const { pose, arms, legs, hands, foot, weapon, held = weapon, shield, breadth = 0 } = props
  const { hip, neck, shoulder, offShoulder } = jointsOf(pose)

  function leg(x: number, aside: number) {
    const [top, ankle] = [along(hip, pose.lean, aside), { x, y: -11 }]
    return (
      <>
        <Member of={legs} joints={[top, jointOf(top, ankle, LEG_BONE), ankle]} />
        <g transform={`translate(${x})`}>{foot}</g>
      </>
    )
  }

  function arm(top: Point, upper: number, lower: number, grip?: ReactNode) {
    const elbow = along(top, upper, UPPER_ARM)
    return (
      <>
        <Member of={arms} joints={[top, elbow, along(elbow, lower, FOREARM)]} />
        <g transform={place(along(elbow, lower, FOREARM + HAND), lower)}>
          {grip}
          <path
            d={grip ? FIST : CLAW}
            transform={`scale(${Math.max(0.85, arms.girth[2] / 5.5)})`}
            fill={hands}
            strokeWidth="1.1"
          />
        </g>
      </>
    )
  }

  const offTop = along(offShoulder, pose.lean, -breadth)
  const offHand = along(along(offTop, pose.offArm, UPPER_ARM), pose.offForearm, FOREARM)
  const trunk = place(hip, pose.lean)
  const grip = held && <g transform={`rotate(${pose.wand - pose.forearm})`}>{held}</g>
  return (
    <>
      {leg(pose.frontFoot, 7 + breadth / 2)}
      {leg(pose.backFoot, -8 - breadth / 2)}
      {arm(along(shoulder, pose.lean, breadth), pose.arm, pose.forearm, grip)}
      <g transform={trunk}>{props.body}</g>
      {arm(offTop, pose.offArm, pose.offForearm)}
      <g transform={trunk}>{props.shoulders}</g>
      <g transform={place(neck, pose.lean + pose.nod)}>{props.head}</g>
      {shield && <g transform={place(offHand, pose.lean)}>{shield}</g>}
    </>
  )
}
