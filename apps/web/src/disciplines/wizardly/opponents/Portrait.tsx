import clsx from 'clsx'
import type { Mood } from '../../../scene/wizard/Head.tsx'
import { POSES } from '../../../scene/wizard/pose.ts'
import { Wizard } from '../../../scene/wizard/Wizard.tsx'
import type { Guise } from './guises.tsx'
import styles from './Portrait.module.css'

interface PortraitProps {
  guise: Guise
  mood?: Mood
  className?: string
}

/** The very figure that stands in the duel, from the chest up, in an arched frame. Decorative. */
export const Portrait = ({ guise, mood, className }: PortraitProps) => (
  <svg
    className={clsx(styles.portrait, className)}
    style={{ color: guise.look.light }}
    viewBox="-62 -286 128 160"
    aria-hidden="true"
  >
    <Wizard {...guise} pose={POSES.guard} mood={mood} armed={false} />
  </svg>
)
