import { type InboxLine, isFast, matchPath, noticeWords, type OwnDuel } from '@wandplay/protocol'
import { useState } from 'react'
import { Link } from 'wouter'
import { listingOf } from '../../disciplines/registry.ts'
import { duelTitle } from '../../match/seats.ts'
import { Button } from '../../ui/Button.tsx'
import { markRead } from '../inbox/useInbox.ts'
import styles from './Tray.module.css'

interface CardProps {
  match: string
  title: string
  detail: string | undefined
  /** It is read out at once, and stays in sight during a duel. */
  urgent: boolean
  /** Left out, it is "Go". */
  verb?: string | undefined
  onDismiss?(): void
}

function Card({ match, title, detail, urgent, verb, onDismiss }: CardProps) {
  const [dismissed, setDismissed] = useState(false)
  function dismiss() {
    setDismissed(true)
    onDismiss?.()
  }
  if (dismissed) return null
  return (
    <div className={styles.notice} role={urgent ? 'alert' : undefined}>
      <p>
        <b>{title}</b> <small>{detail}</small>
      </p>
      <Link
        href={matchPath(match)}
        className="button primary small"
        aria-label={verb ?? 'Go to the duel'}
      >
        {verb ?? 'Go'}
      </Link>
      <Button look="quiet small" onClick={dismiss}>
        Dismiss
      </Button>
    </div>
  )
}

/** A duel whose clock is running, and a notice that someone is waiting on. */
export default function Summons(props: { duel: OwnDuel | undefined; line: InboxLine | undefined }) {
  const { duel, line } = props
  const begun = line?.kind === 'seated' || line?.kind === 'awaited' || line?.kind === 'turn'
  return (
    <>
      {duel && (
        <Card
          key={`${duel.id}/${duel.round}`}
          urgent
          match={duel.id}
          title={duel.round === 1 ? 'Your duel has begun' : 'It is your move'}
          detail={`Clock running · ${duel.tournament?.name ?? duelTitle(duel)}`}
        />
      )}
      {line?.match && line.duel && (
        <Card
          key={line.id}
          urgent={begun}
          match={line.match}
          title={noticeWords(line)[0]}
          detail={
            begun && isFast(line.duel.clock)
              ? 'The clock waits for you'
              : listingOf(line.duel.discipline)?.title
          }
          // The host sets both duelists' sheets, so nobody accepts without seeing them.
          verb={line.kind === 'challenged' ? 'See terms' : undefined}
          onDismiss={() => markRead(line)}
        />
      )}
    </>
  )
}
