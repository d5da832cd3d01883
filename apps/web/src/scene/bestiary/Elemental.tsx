import { along, glint, type Point, place } from '../drawing/geometry.ts'
import { BONE, dyesOf } from '../wizard/dyes.ts'
import { FOREARM, HAND, jointsOf, UPPER_ARM } from '../wizard/pose.ts'
import { type Creature, isGaping, Limb, Wash } from './anatomy.tsx'

/** A whirl that its colour makes water, flame, sand or storm. */
export function Elemental({ look, pose, mood }: Creature) {
  const { robe, shade, light } = dyesOf(look)
  const { hip, neck, shoulder, offShoulder } = jointsOf(pose)

  function arm(top: Point, upper: number, lower: number, fill: string) {
    const elbow = along(top, upper, UPPER_ARM)
    const hand = along(elbow, lower, FOREARM + HAND)
    return (
      <>
        <Limb
          fill={fill}
          joints={[
            [top, 14],
            [elbow, 9],
            [hand, 13],
          ]}
        />
        <g transform={place(hand, lower)}>
          <path
            d="M-8-12Q-20-14-28-24-6-24 6-16C22-14 28-2 22 8Q20 0 14 0 20 10 10 17 10 9 4 8 2 18-16 18-8 14-8 11"
            fill={light}
          />
          <path d="M-2 2C-8-6 6-12 12-5" stroke={BONE} strokeWidth="2" />
        </g>
      </>
    )
  }

  return (
    <>
      <path
        d="M-58 2Q-62-14-50-24-50-12-38-12-42-26-28-34-28-18-14-16H16Q30-16 30-32 42-24 39-11 52-10 54-22 64-10 56 2 0 12-58 2Z"
        fill={shade}
      />
      <g transform={`matrix(1 0 ${hip.x / -106} ${hip.y / -106} 0 0)`}>
        <path
          d="M-12 2C-2-20-24-34-20-52-16-70-32-84-26-110H26C32-88 16-72 18-54 20-34 6-22 16 2Z"
          fill={robe}
        />
        <Wash
          d="M-12 2C-2-20-24-34-20-52-16-70-32-84-26-110H-12C-16-84-2-70-8-50-10-34 6-20 0 2Z"
          fill={shade}
        />
        <path
          d="M-30-92Q-40-76 0-78 30-82 36-96 34-72 0-68-46-68-30-92ZM-24-56Q-30-44 0-46 22-49 28-60 26-40 0-37-38-37-24-56ZM-16-24Q-18-16 2-17 14-19 20-27 19-11 2-9-26-9-16-24Z"
          fill={light}
          strokeWidth="1.1"
        />
      </g>
      {arm(along(shoulder, pose.lean, 8), pose.arm, pose.forearm, shade)}
      <g transform={place(hip, pose.lean)}>
        <path
          d="M-26 4C-26-14-40-30-38-52Q-50-62-48-82-40-70-30-70-32-80-26-90-22-72-6-68H16Q28-70 30-82 40-66 34-48C38-30 26-14 26 4Q0 16-26 4Z"
          fill={robe}
        />
        <Wash d="M-25 4C-25-14-39-30-37-52L-20-62Q-24-20 0 9-14 9-25 4Z" fill={shade} />
        <Wash
          d="M6-4C-16-10-16-44 6-48 26-50 30-24 14-20 4-18 0-30 8-33 4-24 18-24 18-34 14-46-6-40-4-24-2-10 14-10 22-12Q16-2 6-4Z"
          fill={light}
        />
      </g>
      {arm(along(offShoulder, pose.lean, -10), pose.offArm, pose.offForearm, robe)}
      <g transform={place(neck, pose.lean + pose.nod)}>
        <path
          d="M-12 2C-24-6-26-20-42-26Q-32-32-22-28C-26-40-34-46-44-48Q-28-56-14-46C-14-58-20-66-28-72 4-70 26-46 24-20Q24 2 8 8Z"
          fill={robe}
        />
        <Wash
          d="M-14-64C8-58 22-42 21-26Q12-44-2-44-2-56-14-64ZM-30-48Q-14-46-8-30-18-36-30-48Z"
          fill={light}
        />
        <path
          d={
            mood === 'spent'
              ? 'M-2-18H9V-16H-2ZM15-18H22V-16H15Z'
              : 'M-3-25 10-19Q2-11-3-25ZM15-19 23-25Q22-13 15-19Z'
          }
          fill={BONE}
          strokeWidth="1"
        />
        {isGaping(mood) && (
          <path d="M4-6 9-9 12-6 16-9 20-7Q13 6 4-6Z" fill={BONE} strokeWidth="1" />
        )}
        <Wash d={glint(-50, -62, 5) + glint(-58, -34, 3.5) + glint(-8, -80, 3.5)} fill={light} />
      </g>
    </>
  )
}
