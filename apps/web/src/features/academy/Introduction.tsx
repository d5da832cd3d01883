import type { ReactNode } from 'react'
import styles from './Introduction.module.css'

interface IntroductionProps {
  portrait: ReactNode
  eyebrow: ReactNode
  name: string
  line: ReactNode
  children: ReactNode
}

/** Someone to meet next: their face, a line, and below those whatever leads on. */
export const Introduction = ({ portrait, eyebrow, name, line, children }: IntroductionProps) => (
  <div className={styles.introduction}>
    {portrait}
    <div>
      <p className="eyebrow">{eyebrow}</p>
      <h3>{name}</h3>
      <p className={styles.line}>{line}</p>
    </div>
    <div className={styles.onward}>{children}</div>
  </div>
)

export const Actions = ({ children }: { children: ReactNode }) => (
  <div className={styles.actions}>{children}</div>
)
