import type { FollowedMatch, MatchSnapshot } from '@wandplay/client'
import { isSlow, type View } from '@wandplay/protocol'
import clsx from 'clsx'
import { lazy, Suspense, use } from 'react'
import { FLAGSHIP } from '../../disciplines/registry.ts'
import { Announcer } from '../../match/Announcer.tsx'
import styles from '../../match/layout.module.css'
import { MatchTerms } from '../../match/MatchTerms.tsx'
import { RoundBar } from '../../match/RoundBar.tsx'
import { RoundLog } from '../../match/RoundLog.tsx'
import type { Listing } from '../../match/screen.ts'
import { duelTitle, isOut, namesOf } from '../../match/seats.ts'
import { isHeld, isNearLimit, tellStakes } from '../../match/stakes.ts'
import { Fold } from '../../ui/Fold.tsx'
import { lazyPart } from '../../ui/lazyPart.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Alerts } from '../turns/Alerts.tsx'
import { useTurnAlert } from '../turns/useTurnAlert.ts'
import { DuelActions } from './DuelActions.tsx'
import { Turn } from './Turn.tsx'
import { useEnding } from './useEnding.ts'
import { useMuting } from './useMuting.ts'

const Challenge = lazy(() => import('./Challenge.tsx'))
// After a pause, so that it takes no share of a slow link before the first move.
const DuelChat = lazyPart(async () => {
  await new Promise((resolve) => setTimeout(resolve, 800))
  return import('../chat/DuelChat.tsx')
})
const DuelNote = lazyPart(() => import('../academy/DuelNote.tsx'))
const Conduct = lazyPart(() => import('./Conduct.tsx'))
const LessonOffer = lazyPart(() => import('../tutorial/LessonOffer.tsx'))
const DuelExtras = lazyPart(() => import('./DuelExtras.tsx'))
const EncounterFloor = lazy(() => import('../table/EncounterFloor.tsx'))
const EncounterTalk = lazyPart(() => import('../table/EncounterTalk.tsx'))
const EncounterSide = lazy(() => import('../table/EncounterSide.tsx'))
const ForSpectators = lazyPart(() => import('./ForSpectators.tsx'))
const OwnScore = lazyPart(() => import('../series/OwnScore.tsx'))
const Waiting = lazyPart(() => import('./Waiting.tsx'))
const SlowNote = lazyPart(() => import('../turns/SlowNote.tsx'))

interface DuelProps {
  match: FollowedMatch
  snapshot: MatchSnapshot
  view: View
  listing: Listing
}

export function Duel({ match, snapshot, view, listing }: DuelProps) {
  const screen = use(listing.screen())
  const { emote, muted, toggleMuted } = useMuting(snapshot.emote)
  const { status, seat, result } = view
  const names = namesOf(view)
  const told = { screen, view, names }
  const encounter = view.table && status === 'playing' && { ...told, match, table: view.table }
  const undecided = status === 'playing' && !view.refereed?.decided
  const dueling = undecided && seat !== null && !isOut(view)
  const others = view.seats.filter((_, each) => each !== seat).map(({ player }) => player?.kind)
  const practice = others.every((kind) => kind === 'builtin') && view.origin !== 'table'
  const company = others.some((kind) => kind === 'account' || kind === 'guest')
  // The flagship's lessons are offered on the way in.
  const teachable =
    listing !== FLAGSHIP && listing.course && view.round === 1 && !view.move && !view.deadline
  const yourMove = useTurnAlert(view)
  const prompt = yourMove ? 'Your move · ' : ''
  const Ending = useEnding(view)

  return (
    <div className={styles.duel} data-dueling={dueling}>
      <PageTitle title={prompt + duelTitle(view)} yourMove={yourMove} className="visually-hidden">
        {listing.title}: {duelTitle(view)}
      </PageTitle>
      <div className={styles.floor}>
        <RoundBar view={view} />
        <div className={clsx(styles.scene, !dueling && !result && !encounter && styles.roomy)}>
          <screen.Arena view={view} names={names} emote={emote} />
          {teachable && practice && dueling && <LessonOffer view={view} />}
        </div>
        {encounter && <EncounterFloor {...encounter} />}
        {dueling && !view.refereed?.opened && !isHeld(view) && (
          <Turn {...told} match={match} seat={seat} pending={snapshot.pending?.move ?? null} />
        )}
        {undecided && isOut(view) && (
          <p className={clsx('notice', styles.stakes)} role="status">
            You are out, but the duel goes on. Stay to see how it ends.
          </p>
        )}
        {result && Ending && <Ending {...told} match={match} result={result} />}
      </div>
      <div className={styles.side}>
        {status === 'open' && (
          <Suspense>
            <Challenge {...told} match={match} />
          </Suspense>
        )}
        {seat === null && status !== 'open' && !view.table && <ForSpectators view={view} />}
        {seat !== null && view.tournament && <OwnScore view={view} />}
        {view.waiting && view.absent.length > 0 && <Waiting {...told} match={match} />}
        {(view.clock === 'none' ? view.tournament : seat !== null && isSlow(view.clock)) && (
          <SlowNote view={view} yourMove={yourMove} />
        )}
        {status === 'playing' && isNearLimit(view.stakes) && (
          <p className={clsx('notice', styles.stakes)}>{tellStakes(view.stakes)}</p>
        )}
        {dueling && view.origin === 'academy' && <DuelNote view={view} />}
        {encounter && <EncounterSide {...encounter} />}
        {undecided && !view.desk && (
          <DuelActions match={match} view={view} muted={muted} onMute={toggleMuted} />
        )}
        {status !== 'open' && (
          <>
            {view.table ? (
              <EncounterTalk view={view} tableId={view.table.id} />
            ) : (
              !(practice && dueling) && <DuelChat view={view} />
            )}
            {result?.by !== 'abort' && <RoundLog {...told} />}
            <Fold title="Terms of this duel">
              <MatchTerms {...told} />
            </Fold>
          </>
        )}
        {seat !== null && !result && !practice && <Alerts />}
        <Fold title={result ? 'Stream, download or verify' : 'Stream this duel'}>
          <DuelExtras match={match} view={view} />
        </Fold>
        {company && (
          <Fold title="Block or report">
            <Conduct view={view} />
          </Fold>
        )}
      </div>
      <Announcer {...told} emote={emote} />
    </div>
  )
}
