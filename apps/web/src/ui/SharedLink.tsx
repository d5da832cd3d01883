import { CopyButton } from './CopyButton.tsx'
import { isLoopback } from './loopback.ts'
import styles from './SharedLink.module.css'

/** A link to send round, with a warning if it would lead nowhere from another computer. */
export const SharedLink = ({ label, url }: { label: string; url: string }) => (
  <div className={styles.link}>
    <input readOnly value={url} aria-label={label} onFocus={({ target }) => target.select()} />
    <CopyButton text={url} label="Copy link" />
    {isLoopback(url) && (
      <small className="soft">
        It works only on this computer. For others, start the server with{' '}
        <code>--host 0.0.0.0</code> and open it at this computer’s network address.
      </small>
    )}
  </div>
)
