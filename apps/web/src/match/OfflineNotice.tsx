import { useEffect, useState } from 'react'
import styles from './OfflineNotice.module.css'

interface OfflineNoticeProps {
  holdsMove: boolean
  /** A first connection is given longer than a reconnection. */
  patient: boolean
}

/** Waits a moment before it shows, since a socket also drops briefly when a visitor gets a name. */
export function OfflineNotice({ holdsMove, patient }: OfflineNoticeProps) {
  const [overdue, setOverdue] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), patient ? 4000 : 800)
    return () => clearTimeout(timer)
  }, [patient])
  if (!overdue) return null
  return (
    <p className={styles.offline} role="alert">
      <strong>You are offline.</strong>{' '}
      {holdsMove ? 'Your move will be sent when you are back.' : 'Reconnecting…'}
    </p>
  )
}
