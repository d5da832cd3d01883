import type { FollowedMatch } from '@wandplay/client'
import { markedName, tournamentPath, type View } from '@wandplay/protocol'
import type { Result } from '@wandplay/rules'
import clsx from 'clsx'
import { lazy, Suspense, useEffect, useRef } from 'react'
import { Link } from 'wouter'
import { ACADEMY_PATH, replayPath, WIZARD_PATH } from '../../data/paths.ts'
import { type ShownMatch, tellResult } from '../../match/narration.ts'
import { isCrowd } from '../../match/seats.ts'
import { wasMadeRated } from '../../match/stakes.ts'
import { Teams } from '../../match/Teams.tsx'
import { profilePath } from '../../ui/PlayerLink.tsx'
import { Debrief } from '../academy/Debrief.tsx'
import { ProofAlarm } from '../proof/Proof.tsx'
import { SeekButton } from '../queue/SeekButton.tsx'
import { ReviewLink } from '../replay/ReviewLink.tsx'
import { tellCalledOff } from './calledOff.ts'
import styles from './Ending.module.css'
import { NextOpponent, wonPractice } from './NextOpponent.tsx'
import { RatingChanges } from './RatingChanges.tsx'
import { Rematch } from './Rematch.tsx'
import { Renewal } from './Renewal.tsx'

const BackToTable = lazy(() => import('../table/BackToTable.tsx'))

interface EndingProps extends ShownMatch {
  match: FollowedMatch
  result: Result
}

function verdictOf({ winner, by }: Result, { seat, seats }: View) {
  if (by === 'abort') return 'Called off'
  if (by === 'adjourned') return 'Adjourned'
  if (winner === null) return by === 'forfeit' ? 'Abandoned' : 'Honours even'
  if (seat === null) return 'The duel is over'
  return seats[seat]?.side === winner ? 'Victory' : 'Defeat'
}

/** A rated duel links them from its rating changes instead. */
const Profiles = ({ view: { seats, stakes } }: { view: View }) =>
  !stakes.rated &&
  seats.map(
    ({ player }) =>
      player?.kind === 'account' && (
        <Link key={player.id} href={profilePath(player.name)}>
          <bdi>{markedName(player)}</bdi>’s profile
        </Link>
      ),
  )

export function Ending({ match, result, ...told }: EndingProps) {
  const { view, names } = told
  const heading = useRef<HTMLHeadingElement>(null)
  const fought = result.by !== 'abort'
  const ladder = view.origin === 'ladder'
  const academy = view.origin === 'academy'
  // A table, a tournament and the academy say for themselves what comes next.
  const standalone = ladder || view.origin === 'friendly' || view.origin === 'variation'
  const movesOn = wonPractice(view)
  const filled = view.seats.every(({ player }) => player)
  const rematch = fought ? standalone : filled && view.origin === 'friendly'
  const seeksAgain = ladder && view.seat !== null
  // The control that had the focus went away with the duel.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true })
  }, [])
  return (
    <section className={clsx('panel', styles.ending)} aria-label="Result">
      <h2 ref={heading} tabIndex={-1}>
        {verdictOf(result, view)}
      </h2>
      <p>{fought ? tellResult(result, view, names) : tellCalledOff(view, names)}</p>
      {fought && isCrowd(view) && <Teams view={view}>{(seat) => <bdi>{names[seat]}</bdi>}</Teams>}
      {(fought || ladder) && wasMadeRated(view.stakes) && <RatingChanges {...told} />}
      {movesOn && <NextOpponent view={view} />}
      {academy && fought && view.seat !== null && <Debrief view={view} />}
      <div className={styles.next}>
        {view.tournament && (
          <Link href={tournamentPath(view.tournament.id)} className="button primary">
            Back to the tournament
          </Link>
        )}
        {rematch && <Rematch match={match} view={view} names={names} plain={movesOn} />}
        {!filled && <Renewal view={view} />}
        <ReviewLink view={view} className="button" />
        {academy && (
          <Link href={ACADEMY_PATH} className="button">
            To the academy
          </Link>
        )}
        {view.table ? (
          <Suspense>
            <BackToTable view={view} tableId={view.table.id} />
          </Suspense>
        ) : seeksAgain ? (
          <SeekButton discipline={view.discipline} className={clsx('button', !fought && 'primary')}>
            New opponent
          </SeekButton>
        ) : (
          standalone && (
            <Link href="/" className="button">
              Back to the hall
            </Link>
          )
        )}
      </div>
      {fought && (
        <div className={styles.links}>
          <Link href={replayPath(view.id)}>Watch the replay</Link>
          <Profiles view={view} />
          {standalone && view.seat !== null && !view.seats[view.seat]?.player?.look && (
            <Link href={WIZARD_PATH}>Choose your look</Link>
          )}
        </div>
      )}
      <ProofAlarm match={match} view={view} />
    </section>
  )
}
