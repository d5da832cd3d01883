import { lookOf } from '@wandplay/rules/look'
import clsx from 'clsx'
import { memo, type ReactNode } from 'react'
import styles from './Portrait.module.css'
import { dyesOf } from './wizard/dyes.ts'
import type { Mood } from './wizard/Head.tsx'
import { Medal, type Ornamented } from './wizard/ornaments.tsx'
import { pose } from './wizard/pose.ts'
import { Bust, INK, Wizard } from './wizard/Wizard.tsx'

const SITTING = pose({ lean: -2, arm: 78, forearm: 70, offArm: 104, offForearm: 90, billow: 0 })

interface PortraitProps {
  /** A player, a row of the ladder, a built-in opponent, or just `{ look }`. */
  of: Parameters<typeof lookOf>[0] & Ornamented
  mood?: Mood | undefined
  /** From the waist up, for a frame of 4 rem or more. Otherwise the face alone. */
  large?: boolean
  className?: string | undefined
}

function Picture({ of, mood = 'calm', large, className }: PortraitProps) {
  const look = lookOf(of)
  const figure = { look, mood, ornaments: of.ornaments, pose: SITTING }
  return (
    <svg
      className={clsx(styles.portrait, large && styles.large, className)}
      style={{ color: dyesOf(look).light }}
      viewBox={large ? '-68 -284 140 175' : '-34 -233 70 87.5'}
      aria-hidden="true"
    >
      {large ? (
        <Wizard {...figure} armed={false} />
      ) : (
        <g {...INK}>
          <Bust {...figure} />
          <g transform="translate(-21 -160)">
            <Medal ornaments={of.ornaments} />
          </g>
        </g>
      )}
    </svg>
  )
}

/**
 * The very figure that stands in a duel, in an arched frame as wide as `--portrait`. Decorative.
 * A large bracket has hundreds, and is read anew after each duel, so equal ones are not redrawn.
 */
export const Portrait = memo(Picture, (old, now) => JSON.stringify(old) === JSON.stringify(now))

/** A name, and whatever goes with it, beside its owner's portrait. */
export const WithPortrait = ({
  children,
  ...portrait
}: PortraitProps & { children: ReactNode }) => (
  <span className={styles.beside}>
    <Portrait {...portrait} />
    <span>{children}</span>
  </span>
)
