import { pathOf } from '@wandplay/client'
import { tablePath, type View } from '@wandplay/protocol'
import { use, useRef } from 'react'
import { Link } from 'wouter'
import { replayPath } from '../../data/paths.ts'
import layout from '../../match/layout.module.css'
import { MatchTerms } from '../../match/MatchTerms.tsx'
import { rulingsAt, tellRound } from '../../match/narration.ts'
import bar from '../../match/RoundBar.module.css'
import { RoundLog } from '../../match/RoundLog.tsx'
import type { Listing } from '../../match/screen.ts'
import { duelTitle, namesOf } from '../../match/seats.ts'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { cutShort } from './cutShort.ts'
import { DuelSummary } from './DuelSummary.tsx'
import styles from './Replay.module.css'
import { ReplayControls } from './ReplayControls.tsx'
import { useReplay } from './useReplay.ts'

export function Replay({ view, listing }: { view: View; listing: Listing }) {
  const screen = use(listing.screen())
  const names = namesOf(view)
  const replay = useReplay({ screen, view, names })
  const told = { screen, view: cutShort(view, replay.shown), names }
  const last = told.view.rounds.at(-1)
  const floor = useRef<HTMLDivElement>(null)
  function pick(round: number) {
    replay.goTo(view.rounds.findIndex((each) => each.round === round) + 1)
    // On a phone the log is below the scene.
    floor.current?.scrollIntoView({ block: 'nearest' })
  }
  return (
    <div className={layout.duel}>
      <PageTitle title={`Replay: ${duelTitle(view)}`} className="visually-hidden" />
      <div ref={floor} className={layout.floor}>
        <div className={bar.bar}>
          <h2>{replay.length > 0 ? replay.title : 'No round was played'}</h2>
        </div>
        <div className={styles.scene}>
          <screen.Arena view={told.view} names={names} emote={null} />
        </div>
        {replay.length > 0 && <ReplayControls replay={replay} />}
      </div>
      <div className={layout.side}>
        <DuelSummary view={view} title="Replay">
          {screen.reviewPath && replay.length > 0 && (
            <Link
              href={screen.reviewPath(view.id) + replay.search}
              className="button small primary"
            >
              Review the duel
            </Link>
          )}
          <CopyButton
            look="small"
            done="Link copied"
            text={location.origin + replayPath(view.id) + replay.search}
            label={last ? 'Link to this round' : 'Copy the link'}
          />
          {view.result?.by !== 'abort' && (
            <a
              className="button small"
              href={pathOf('GET /api/matches/:id/record', { params: { id: view.id } })}
              download={`wandplay-${view.id}.json`}
            >
              Download the record
            </a>
          )}
          {view.table && (
            <Link href={tablePath(view.table.id)} className="button small">
              To the table
            </Link>
          )}
        </DuelSummary>
        <RoundLog {...told} onPick={pick} />
        <Fold title="Terms of this duel">
          <MatchTerms {...told} />
        </Fold>
      </div>
      <p className="visually-hidden" role="log" aria-label="Commentary">
        {rulingsAt(told.view, last?.takesBack ? undefined : last?.round).map(
          ({ text }) => `${text} `,
        )}
        {last && `${tellRound(told, last)} `}
        {screen.describeScene(told.view, names).join(' ')}
      </p>
    </div>
  )
}
