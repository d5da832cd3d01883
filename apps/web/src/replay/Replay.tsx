import { tablePath, type View } from '@wandplay/protocol'
import { use, useRef } from 'react'
import { Link } from 'wouter'
import { CopyButton } from '../app/CopyButton.tsx'
import { Fold } from '../app/Fold.tsx'
import { PageTitle } from '../app/PageTitle.tsx'
import type { Listing } from '../disciplines/screen.ts'
import layout from '../match/Duel.module.css'
import { MatchTerms } from '../match/MatchTerms.tsx'
import bar from '../match/RoundBar.module.css'
import { RoundLog } from '../match/RoundLog.tsx'
import { billing, namesOf } from '../match/seats.ts'
import { rulingsAt, tellRound } from '../match/telling.ts'
import { cutShort } from './cutShort.ts'
import { Playbill } from './Playbill.tsx'
import { replayPath } from './path.ts'
import styles from './Replay.module.css'
import { Transport } from './Transport.tsx'
import { useReel } from './useReel.ts'

export function Replay({ view, listing }: { view: View; listing: Listing }) {
  const screen = use(listing.screen())
  const names = namesOf(view)
  const reel = useReel({ screen, view, names })
  const told = { screen, view: cutShort(view, reel.shown), names }
  const last = told.view.rounds.at(-1)
  const floor = useRef<HTMLDivElement>(null)
  function pick(round: number) {
    reel.goTo(view.rounds.findIndex((each) => each.round === round) + 1)
    // On a phone the log is below the scene.
    floor.current?.scrollIntoView({ block: 'nearest' })
  }
  return (
    <div className={layout.duel}>
      <PageTitle title={`Replay: ${billing(view)}`} className="visually-hidden" />
      <div ref={floor} className={layout.floor}>
        <div className={bar.bar}>
          <h2>{reel.length > 0 ? reel.title : 'No round was played'}</h2>
        </div>
        <div className={styles.scene}>
          <screen.Arena view={told.view} names={names} emote={null} />
        </div>
        {reel.length > 0 && <Transport reel={reel} />}
      </div>
      <div className={layout.side}>
        <Playbill view={view} title="Replay">
          {screen.reviewPath && reel.length > 0 && (
            <Link href={screen.reviewPath(view.id) + reel.search} className="button small primary">
              Review the duel
            </Link>
          )}
          <CopyButton
            look="small"
            done="Link copied"
            text={location.origin + replayPath(view.id) + reel.search}
            label={last ? 'Link to this round' : 'Copy the link'}
          />
          {view.result?.by !== 'abort' && (
            <a
              className="button small"
              href={`/api/matches/${view.id}/record`}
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
        </Playbill>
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
