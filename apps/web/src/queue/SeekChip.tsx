import { Link, useRoute } from 'wouter'
import styles from './SeekChip.module.css'
import { QUEUE_PATH, useSeek } from './seek.ts'
import { Waited } from './Waited.tsx'

/** Keeps the seek in sight on every other page, in no more room than the header has. */
export function SeekChip() {
  const seek = useSeek()
  const [atQueue] = useRoute(QUEUE_PATH)
  if (seek.stage === 'paired') {
    return (
      <p className={styles.summons} role="alert">
        Opponent found. To the floor!
      </p>
    )
  }
  if (atQueue || seek.stage === 'idle') return null
  return (
    <Link href={QUEUE_PATH} className={styles.chip} data-seek>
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
