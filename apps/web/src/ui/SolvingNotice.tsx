import styles from './SolvingNotice.module.css'
import { useSettled } from './useSettled.ts'

/** A new server solves the duel before its strongest opponents will sit down. */
export function SolvingNotice({ busy }: { busy: boolean }) {
  const slow = useSettled(busy, 2000) && busy
  return (
    <div className={styles.solving} aria-live="polite">
      {slow && (
        <p className="notice">
          Your opponent is studying. A new server needs a little while for that, once.
        </p>
      )}
    </div>
  )
}
