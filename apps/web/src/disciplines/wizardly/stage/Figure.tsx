import type { Look } from '@wandplay/rules/look'
import { useState } from 'react'
import { Glow, Light } from '../../../scene/light/Light.tsx'
import { Glints } from '../../../scene/wizard/Glints.tsx'
import type { Ornamented } from '../../../scene/wizard/ornaments.tsx'
import { Wand } from '../../../scene/wizard/Wand.tsx'
import { type Bearing, Wizard } from '../../../scene/wizard/Wizard.tsx'
import styles from './Stage.module.css'

function FallenWand({ look, flies }: { look: Look; flies: boolean }) {
  // Read once: a wand that was already down when the page opened never flies.
  const [flew] = useState(flies)
  return (
    <g transform="translate(112 9)">
      <Light hue="gold" at={{ x: 0, y: 0 }}>
        <Glow radius={62} height={16} />
      </Light>
      <g className={flew ? styles.toss : undefined}>
        <g className={flew ? styles.spin : undefined}>
          <g transform="rotate(-7) translate(-18)">
            <Wand kind={look.wand} />
          </g>
        </g>
      </g>
    </g>
  )
}

interface FigureProps extends Bearing, Ornamented {
  look: Look
  ring: string
  wandDown: boolean
  /** Whether an exchange is on stage. */
  playing: boolean
}

/** One duelist, with what their pose calls for: a lit wand, a fallen one, or stars to see. */
export function Figure({ wandDown, playing, ...wizard }: FigureProps) {
  return (
    <>
      <Wizard {...wizard} armed={!wandDown} />
      {wandDown && <FallenWand look={wizard.look} flies={playing} />}
      <Glints pose={wizard.pose} armed={!wandDown} />
    </>
  )
}
