import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { CAN_PUSH, NEEDS_HOME_SCREEN, usePush } from './push.ts'
import styles from './TellMe.module.css'

/** Asks for leave to push at the moment when it is of use, and only where it can work. */
export function TellMe() {
  const { on, flip, busy, failure } = usePush()
  if (on === undefined || !(CAN_PUSH || NEEDS_HOME_SCREEN)) return null
  return (
    <div className={styles.offer} aria-live="polite">
      {on ? (
        <p>You can close this page. A notification will tell you when they arrive.</p>
      ) : (
        <Button look="" off={busy} onClick={flip}>
          Tell me when they arrive
        </Button>
      )}
      <Failure message={failure} />
    </div>
  )
}
