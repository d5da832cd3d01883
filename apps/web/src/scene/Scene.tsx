import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Hall } from './hall/Hall.tsx'
import styles from './Scene.module.css'

interface SceneProps {
  /** The width, in scene units, that must stay in view. A larger cast needs more. */
  span?: number
  /** What the picture shows, for those who cannot see it. Without it the scene is decoration. */
  label?: string
  className?: string
  /** In place of the hall. */
  backdrop?: ReactNode
  /** SVG in scene units (see geometry.ts). */
  children: ReactNode
}

/** The hall with a cast in front of it. It fills whatever box it is given, of any shape. */
export function Scene({ span = 600, label, className, backdrop, children }: SceneProps) {
  const view = { viewBox: `${-span / 2} -305 ${span} 350`, preserveAspectRatio: 'xMidYMax meet' }
  // Two layers, so that a moving figure does not repaint the hall.
  return (
    <div className={clsx(styles.scene, className)}>
      <svg {...view} className={styles.hall} aria-hidden="true">
        {backdrop ?? <Hall />}
      </svg>
      <svg {...view} className={styles.cast} role="img" aria-label={label} aria-hidden={!label}>
        {children}
      </svg>
    </div>
  )
}
