import { isFast, matchPath, type OwnDuel } from '@wandplay/protocol'
import { useState } from 'react'
import { Link } from 'wouter'
import { isPressing } from '../../data/useTurns.ts'
import { Button } from '../../ui/Button.tsx'
import { Notice } from './Notice.tsx'
import { headlineOf, summaryOf } from './wording.ts'

export function TurnNotice({ duel, onDismiss }: { duel: OwnDuel; onDismiss(): void }) {
  const [dismissed, setDismissed] = useState(false)
  function dismiss() {
    setDismissed(true)
    onDismiss()
  }
  if (dismissed) return null
  const clock = isPressing(duel) ? 'Clock running · ' : 'The clock waits for you · '
  const detail = (isFast(duel.clock) ? clock : '') + summaryOf(duel)
  return (
    <Notice urgent title={headlineOf(duel)} detail={detail}>
      <Link href={matchPath(duel.id)} className="button primary small" aria-label="Go to the duel">
        Go
      </Link>
      <Button look="quiet small" onClick={dismiss}>
        Dismiss
      </Button>
    </Notice>
  )
}
