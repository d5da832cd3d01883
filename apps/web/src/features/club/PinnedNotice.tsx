import clsx from 'clsx'
import { useCall } from '../../data/useCall.ts'
import styles from './PinnedNotice.module.css'

/** What the club has pinned up, if anything. */
export function PinnedNotice() {
  const { name, notice } = useCall('GET /api/club', {}).data ?? {}
  if (!notice) return null
  return (
    <aside className={clsx('parchment', styles.notice)} aria-label="Pinned notice">
      {name && <bdi className="eyebrow">{name}</bdi>}
      <p dir="auto">{notice}</p>
    </aside>
  )
}
