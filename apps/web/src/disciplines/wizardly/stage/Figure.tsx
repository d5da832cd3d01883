import { useState } from 'react'
import { glint } from '../../../scene/geometry.ts'
import { Glow, Light } from '../../../scene/light/Light.tsx'
import { Spark } from '../../../scene/light/shapes.tsx'
import type { Look } from '../../../scene/wizard/looks.ts'
import { jointsOf, POSES } from '../../../scene/wizard/pose.ts'
import { Wand } from '../../../scene/wizard/Wand.tsx'
import { Wizard } from '../../../scene/wizard/Wizard.tsx'
import type { Bearing } from './blocking.ts'
import styles from './Stage.module.css'

function FallenWand({ flies }: { flies: boolean }) {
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
            <Wand />
          </g>
        </g>
      </g>
    </g>
  )
}

interface FigureProps extends Bearing {
  look: Look
  wandDown: boolean
  /** Whether an exchange is on stage. */
  playing: boolean
}

/** One duelist, with what their pose calls for: a lit wand, a fallen one, or stars to see. */
export function Figure({ look, pose, mood, wandDown, playing }: FigureProps) {
  const { tip, neck } = jointsOf(pose)
  return (
    <>
      <Wizard look={look} pose={pose} mood={mood} armed={!wandDown} />
      {wandDown && <FallenWand flies={playing} />}
      {!wandDown && (pose === POSES.ready || pose === POSES.salute) && (
        <g className={styles.afterGesture}>
          <Light hue="gold" at={tip}>
            <Spark size={pose === POSES.salute ? 22 : 11} />
            {pose === POSES.salute && (
              <path
                d={
                  glint(34, -16, 8) +
                  glint(52, 14, 5) +
                  glint(-28, -26, 6) +
                  glint(28, 38, 6) +
                  glint(8, -38, 4) +
                  glint(66, 46, 4) +
                  glint(48, 72, 3)
                }
              />
            )}
          </Light>
        </g>
      )}
      {pose === POSES.slump && (
        <Light hue="gold" at={{ x: neck.x + 30, y: neck.y - 66 }} turn={20}>
          <ellipse
            rx="50"
            ry="12"
            fill="none"
            stroke="currentColor"
            strokeDasharray="34 20"
            opacity=".7"
          />
          <path d={glint(-46, 4, 10) + glint(6, 12, 8) + glint(48, -3, 11)} />
        </Light>
      )}
    </>
  )
}
