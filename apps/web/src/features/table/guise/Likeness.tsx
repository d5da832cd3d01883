import type { Character } from '@wandplay/protocol'
import type { Figure as Kind } from '@wandplay/rules/look'
import { memo } from 'react'
import Figure from '../../../scene/bestiary/Figure.tsx'
import styles from '../../../scene/Portrait.module.css'
import { dyesOf } from '../../../scene/wizard/dyes.ts'
import { POSES } from '../../../scene/wizard/pose.ts'
import { lookOfCharacter } from './guises.ts'

/** The part of each figure that has its face. */
const CROPS: Partial<Record<Kind, string>> = {
  goblin: '-58 -262 120 150',
  ogre: '-38 -236 92 115',
  wolf: '22 -236 132 165',
  elemental: '-48 -250 92 115',
  dragon: '-10 -280 120 150',
}

type LikenessProps = Pick<Character, 'name' | 'guise'>

function Picture(character: LikenessProps) {
  const { figure } = character.guise
  const look = lookOfCharacter(character)
  return (
    <svg
      className={styles.portrait}
      style={{ color: dyesOf(look).light }}
      viewBox={CROPS[figure] ?? '-42 -246 88 110'}
      aria-hidden="true"
    >
      <Figure figure={figure} look={look} pose={POSES.guard} armed={false} />
    </svg>
  )
}

/** A character's portrait. A table has up to 200, and is read anew after every act. */
export const Likeness = memo(Picture, (old, now) => JSON.stringify(old) === JSON.stringify(now))
