import { place } from '../geometry.ts'
import { Arm } from './Arm.tsx'
import { Head, type Mood } from './Head.tsx'
import { type Look, OUTLINE } from './looks.ts'
import { jointsOf, type Pose } from './pose.ts'
import { Cloak, Mantle, Skirt, Torso } from './Robe.tsx'
import { useEasedPose } from './useEasedPose.ts'
import { Wand } from './Wand.tsx'

interface WizardProps {
  look: Look
  /** The figure eases into each new pose object, so pass constants. */
  pose: Pose
  mood?: Mood
  armed?: boolean
}

/** A robed figure standing at the origin and facing right. Mirror its group to face left. */
export function Wizard({ look, pose: target, mood = 'calm', armed = true }: WizardProps) {
  const pose = useEasedPose(target)
  const { shoulder, offShoulder, neck } = jointsOf(pose)
  const wand = armed && (
    <g transform={`rotate(${pose.wand - pose.forearm})`}>
      <Wand />
    </g>
  )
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
      <Mantle look={look} pose={pose} />
      <g transform={place(neck, pose.lean + pose.nod)}>
        <Head look={look} mood={mood} />
      </g>
    </g>
  )
}
