import { matchPath, type OwnDuel } from '@wandplay/protocol'
import clsx from 'clsx'
import { useState } from 'react'
import { Link } from 'wouter'
import { billing } from '../match/seats.ts'
import styles from './TurnNotice.module.css'
import { isPressing } from './useTurns.ts'

/** Over the header, so that nothing moves under a player's finger. */
export default function TurnNotice({ duel, onDismiss }: { duel: OwnDuel; onDismiss(): void }) {
  const [dismissed, setDismissed] = useState(false)
  function dismiss() {
    setDismissed(true)
    onDismiss()
  }
  if (dismissed) return null
  return (
    <aside className={clsx('parchment', styles.notice)} role="alert" aria-label="Your turn">
      <p>
        <b>{duel.round === 1 ? 'Your duel has begun' : 'It is your move'}</b>
        <small>
          {isPressing(duel) && 'Clock running · '}
          {billing(duel)}
        </small>
      </p>
      <Link href={matchPath(duel.id)} className="button primary small" aria-label="Go to the duel">
        Go
      </Link>
      <button type="button" className="button quiet small" aria-label="Dismiss" onClick={dismiss}>
        ✕
      </button>
    </aside>
  )
}
