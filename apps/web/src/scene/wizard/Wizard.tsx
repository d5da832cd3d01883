import type { Look } from '@wandplay/rules/look'
import type { ReactNode } from 'react'
import { place } from '../drawing/geometry.ts'
import { Arm } from './Arm.tsx'
import { dyesOf, OUTLINE } from './dyes.ts'
import { Head, type Mood } from './Head.tsx'
import { Laurel, Medal, type Ornamented } from './ornaments.tsx'
import { jointsOf, type Pose } from './pose.ts'
import { Cloak, Mantle, Skirt, Torso } from './Robe.tsx'
import { useEasedPose } from './useEasedPose.ts'
import { Wand } from './Wand.tsx'

export interface Bearing {
  pose: Pose
  mood: Mood
}

/** What is worn over the robe's skirt, in place of the mantle and the hat. */
export interface Harness {
  Body(props: { look: Look; pose: Pose }): ReactNode
  Helm(props: { look: Look }): ReactNode
}

/** The pen that every figure is drawn with. */
export const INK = {
  fill: 'none',
  stroke: OUTLINE,
  strokeWidth: 1.5,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
} as const

interface BustProps extends Ornamented {
  look: Look
  /** The figure eases into each new pose object, so pass constants. */
  pose: Pose
  mood?: Mood
  harness?: Harness | undefined
}

/** The shoulders and head. */
export function Bust({ look, ornaments, pose, mood = 'calm', harness }: BustProps) {
  const Body = harness?.Body ?? Mantle
  return (
    <>
      <Body look={look} pose={pose} />
      <g transform={place(jointsOf(pose).neck, pose.lean + pose.nod)}>
        <Head look={look} mood={mood} Helm={harness?.Helm} />
        <Laurel ornaments={ornaments} />
      </g>
    </>
  )
}

interface WizardProps extends BustProps {
  armed?: boolean
  /** In place of the wand: gripped at the origin and pointing right. */
  held?: ReactNode
  /** The colour of their side, for the ring that they stand in and, in a crowd, their cloak. */
  ring?: string
  cloak?: string | undefined
}

/** A robed figure standing at the origin and facing right. Mirror its group to face left. */
export function Wizard({ pose: target, armed = true, held, ring, cloak, ...bust }: WizardProps) {
  const { look, ornaments } = bust
  const pose = useEasedPose(target)
  const dyes = dyesOf(look)
  const { shoulder, offShoulder, hip } = jointsOf(pose)
  const wand = armed && (
    <g transform={`rotate(${pose.wand - pose.forearm})`}>{held ?? <Wand kind={look.wand} />}</g>
  )
  return (
    <g {...INK}>
      <ellipse
        cx={(pose.frontFoot + pose.backFoot) / 2 - 4}
        rx={(pose.frontFoot - pose.backFoot) / 2 + 38}
        ry="9"
        fill="#0b071280"
        stroke={ring ?? 'none'}
        strokeWidth="2"
      />
      <Cloak colour={cloak ?? dyes.shade} pose={pose} />
      <Skirt look={look} pose={pose} />
      <Arm dyes={dyes} shoulder={shoulder} arm={pose.arm} forearm={pose.forearm} held={wand} />
      <Torso look={look} pose={pose} />
      <Arm dyes={dyes} shoulder={offShoulder} arm={pose.offArm} forearm={pose.offForearm} />
      <Bust {...bust} pose={pose} />
      <g transform={`${place(hip, pose.lean)} translate(-4 -27)`}>
        <Medal ornaments={ornaments} />
      </g>
    </g>
  )
}
