import type { ReactNode } from 'react'
import { place } from '../drawing/geometry.ts'
import { Arm } from './Arm.tsx'
import { Head, type Mood } from './Head.tsx'
import { type Look, OUTLINE } from './looks.ts'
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

interface WizardProps {
  look: Look
  /** The figure eases into each new pose object, so pass constants. */
  pose: Pose
  mood?: Mood
  armed?: boolean
  /** In place of the wand: gripped at the origin and pointing right. */
  held?: ReactNode
  harness?: Harness | undefined
}

/** A robed figure standing at the origin and facing right. Mirror its group to face left. */
export function Wizard({
  look,
  pose: target,
  mood = 'calm',
  armed = true,
  held = <Wand />,
  harness,
}: WizardProps) {
  const pose = useEasedPose(target)
  const { shoulder, offShoulder, neck } = jointsOf(pose)
  const wand = armed && <g transform={`rotate(${pose.wand - pose.forearm})`}>{held}</g>
  return (
    <g fill="none" stroke={OUTLINE} strokeWidth="1.5" strokeLinecap="round" strokeLinejoin="round">
      <ellipse
        cx={(pose.frontFoot + pose.backFoot) / 2 - 4}
        rx={(pose.frontFoot - pose.backFoot) / 2 + 38}
        ry="9"
        fill="#0b071280"
        stroke="none"
      />
      <Cloak look={look} pose={pose} />
      <Skirt look={look} pose={pose} />
      <Arm look={look} shoulder={shoulder} arm={pose.arm} forearm={pose.forearm} held={wand} />
      <Torso look={look} pose={pose} />
      <Arm look={look} shoulder={offShoulder} arm={pose.offArm} forearm={pose.offForearm} />
      {harness ? <harness.Body look={look} pose={pose} /> : <Mantle look={look} pose={pose} />}
      <g transform={place(neck, pose.lean + pose.nod)}>
        <Head look={look} mood={mood} Headgear={harness?.Helm} />
      </g>
    </g>
  )
}
