import type { FollowedMatch } from '@wandplay/client'
import type { View } from '@wandplay/protocol'
import type { Result } from '@wandplay/rules'
import clsx from 'clsx'
import { useEffect, useRef } from 'react'
import { Link } from 'wouter'
import styles from './Ending.module.css'
import { Rematch } from './Rematch.tsx'
import { tellResult } from './telling.ts'

interface EndingProps {
  match: FollowedMatch
  view: View
  names: readonly string[]
  result: Result
}

function verdictOf({ winner, by }: Result, { seat, seats }: View) {
  if (by === 'abort') return 'No contest'
  if (winner === null) return 'Honours even'
  if (seat === null) return 'The duel is over'
  return seats[seat]?.side === winner ? 'Victory' : 'Defeat'
}

export function Ending({ match, view, names, result }: EndingProps) {
  const heading = useRef<HTMLHeadingElement>(null)
  const fought = result.by !== 'abort'
  // The control that had the focus went away with the duel.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true })
  }, [])
  return (
    <section className={clsx('panel', styles.ending)} aria-label="Result">
      <h2 ref={heading} tabIndex={-1}>
        {verdictOf(result, view)}
      </h2>
      <p>{tellResult(result, view, names)}</p>
      <div className={styles.next}>
        {fought && <Rematch match={match} view={view} names={names} />}
        <Link href="/" className={clsx('button', !fought && 'primary')}>
          Back to the hall
        </Link>
        {fought && (
          <a
            className="button quiet"
            href={`/api/matches/${view.id}/record`}
            download={`wandplay-${view.id}.json`}
          >
            Download the record
          </a>
        )}
      </div>
    </section>
  )
}
