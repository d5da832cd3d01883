import type { Figure as Kind } from '@wandplay/rules/look'
import type { ComponentProps, ReactNode } from 'react'
import { useEasedPose } from '../wizard/useEasedPose.ts'
import { INK, Wizard } from '../wizard/Wizard.tsx'
import type { Creature } from './anatomy.tsx'
import { Goblin, Ogre, Orc } from './brutes.tsx'
import { Dragon } from './Dragon.tsx'
import { Elemental } from './Elemental.tsx'
import { Cleric, Fighter, Thief } from './folk.tsx'
import { Skeleton, Zombie } from './undead.tsx'
import { Wolf } from './Wolf.tsx'

/** Each one's drawing, and half the length of its shadow. */
const CREATURES: Record<Exclude<Kind, 'wizard'>, [(props: Creature) => ReactNode, number]> = {
  fighter: [Fighter, 68],
  cleric: [Cleric, 68],
  thief: [Thief, 68],
  goblin: [Goblin, 76],
  orc: [Orc, 68],
  ogre: [Ogre, 72],
  skeleton: [Skeleton, 62],
  zombie: [Zombie, 62],
  wolf: [Wolf, 112],
  elemental: [Elemental, 70],
  dragon: [Dragon, 104],
}

type FigureProps = ComponentProps<typeof Wizard> & { figure: Kind }

function Other({
  figure,
  look,
  pose: target,
  mood = 'calm',
  armed = true,
  held,
  ring,
  cloak,
}: FigureProps & { figure: keyof typeof CREATURES }) {
  const pose = useEasedPose(target)
  const [Drawing, shadow] = CREATURES[figure]
  return (
    <g {...INK}>
      <ellipse
        cx={(pose.frontFoot + pose.backFoot) / 2}
        rx={shadow}
        ry="9"
        fill="#0b071280"
        stroke={ring ?? 'none'}
        strokeWidth="2"
      />
      <Drawing look={look} pose={pose} mood={mood} cloak={cloak} held={armed ? held : null} />
    </g>
  )
}

/** Any figure, standing as a wizard does, and at a wizard's size: `statureOf` has its own. */
export default function Figure({ figure, ...props }: FigureProps) {
  return figure === 'wizard' ? <Wizard {...props} /> : <Other figure={figure} {...props} />
}
