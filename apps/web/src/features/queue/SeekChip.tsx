import { Link, useLocation } from 'wouter'
import styles from './SeekChip.module.css'
import { queuePath, useSeek } from './seek.ts'
import { Waited } from './Waited.tsx'

/** Keeps the seek in sight on every other page, in no more room than the header has. */
export function SeekChip() {
  const seek = useSeek()
  const [path] = useLocation()
  if (seek.stage === 'paired') {
    return (
      <p className={styles.paired} role="alert">
        Opponent found. To the floor!
      </p>
    )
  }
  if (seek.stage === 'idle' || path === queuePath(seek.discipline)) return null
  return (
    <Link href={queuePath(seek.discipline)} className={styles.chip} data-seek>
      {seek.stage === 'waiting' ? (
        <>
          Seeking <Waited since={seek.since} />
        </>
      ) : (
        <span role="alert">Seek ended</span>
      )}
    </Link>
  )
}
