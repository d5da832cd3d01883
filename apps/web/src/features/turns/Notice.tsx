import type { ReactNode } from 'react'
import styles from './Notice.module.css'

interface NoticeProps {
  title: ReactNode
  detail: ReactNode
  /** A clock may be running, so it is read out at once, and stays in sight during a duel. */
  urgent?: boolean
  /** The ways to answer it. */
  children: ReactNode
}

/** Word from elsewhere on the site. */
export const Notice = ({ title, detail, urgent, children }: NoticeProps) => (
  <div className={styles.notice} role={urgent ? 'alert' : undefined}>
    <p>
      <b>{title}</b> <small>{detail}</small>
    </p>
    {children}
  </div>
)

/** The one place where notices show, so that none covers another. */
export const Tray = ({ children }: { children: ReactNode }) => (
  <aside className={styles.tray} aria-label="Notices" aria-live="polite">
    {children}
  </aside>
)
