import type { ReactNode } from 'react'
import { CopyButton } from './CopyButton.tsx'
import { isLoopback } from './loopback.ts'
import styles from './SharedLink.module.css'

interface SharedLinkProps {
  label: string
  url: string
  /** Says what a link for this computer’s own use is for, in place of the warning. */
  children?: ReactNode
}

/** A link to send round, with a warning if it would lead nowhere from another computer. */
export const SharedLink = ({ label, url, children }: SharedLinkProps) => (
  <div className={styles.link}>
    {children && <p className="soft">{children}</p>}
    <input readOnly value={url} aria-label={label} onFocus={({ target }) => target.select()} />
    <CopyButton text={url} label="Copy link" />
    {!children && isLoopback(url) && (
      <small className="soft">
        It works only on this computer. For others, start the server with{' '}
        <code>--host 0.0.0.0</code> and open it at this computer’s network address.
      </small>
    )}
  </div>
)
