import { glint } from '../drawing/geometry.ts'
import { Light, Spark } from '../light/Light.tsx'
import styles from './Glints.module.css'
import { jointsOf, POSES, type Pose } from './pose.ts'

/** What a pose calls for: a lit wand for the ready and the victor, and stars for the stunned. */
export function Glints({ pose, armed }: { pose: Pose; armed: boolean }) {
  const { tip, neck } = jointsOf(pose)
  return (
    <>
      {armed && (pose === POSES.ready || pose === POSES.salute) && (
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
