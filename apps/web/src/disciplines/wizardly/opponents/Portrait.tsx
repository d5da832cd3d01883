import type { Mood } from '../../../scene/wizard/Head.tsx'
import { pose } from '../../../scene/wizard/pose.ts'
import { Wizard } from '../../../scene/wizard/Wizard.tsx'
import type { Guise } from './guises.tsx'
import styles from './Portrait.module.css'

const SITTING = pose({ lean: -2, arm: 78, forearm: 70, offArm: 104, offForearm: 90, billow: 0 })

interface PortraitProps {
  guise: Guise
  mood?: Mood
  /** The face alone, for a small frame. */
  close?: boolean
}

/** The very figure that stands in the duel, from the chest up, in an arched frame. Decorative. */
export const Portrait = ({ guise, mood, close }: PortraitProps) => (
  <svg
    className={styles.portrait}
    style={{ color: guise.look.light }}
    viewBox={close ? '-35 -238 76 95' : '-64 -284 132 165'}
    aria-hidden="true"
  >
    <Wizard {...guise} pose={SITTING} mood={mood} armed={false} />
  </svg>
)
