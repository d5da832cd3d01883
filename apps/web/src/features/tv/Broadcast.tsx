import { matchPath, type View } from '@wandplay/protocol'
import { type ReactNode, use, useEffect } from 'react'
import { Link } from 'wouter'
import { replayPath } from '../../data/paths.ts'
import { useFollowedMatch } from '../../data/useFollowedMatch.ts'
import { listingFor } from '../../disciplines/registry.ts'
import { Announcer } from '../../match/Announcer.tsx'
import layout from '../../match/layout.module.css'
import { OfflineNotice } from '../../match/OfflineNotice.tsx'
import { RoundBar } from '../../match/RoundBar.tsx'
import { RoundLog } from '../../match/RoundLog.tsx'
import { namesOf } from '../../match/seats.ts'
import { Loading } from '../../ui/Placeholder.tsx'
import { DuelSummary } from '../replay/DuelSummary.tsx'

/** Long enough for the last blow to land and the result to be read. */
const LINGER_MS = 7000

interface PictureProps {
  view: View
  children: ReactNode
}

function Picture({ view, children }: PictureProps) {
  const told = { screen: use(listingFor(view).screen()), view, names: namesOf(view) }
  return (
    <div className={layout.duel}>
      <div className={layout.floor}>
        <RoundBar view={view} />
        <div className={layout.roomy}>
          <told.screen.Arena view={view} names={told.names} emote={null} />
        </div>
      </div>
      <div className={layout.side}>
        <DuelSummary view={view} title="Now on Duel TV">
          {view.result ? (
            <>
              <i className="soft">Moving on in a moment…</i>
              <Link href={replayPath(view.id)} className="button small">
                Replay
              </Link>
            </>
          ) : (
            <Link href={matchPath(view.id)} className="button small">
              {view.seat === null ? 'Stay with this duel' : 'Return to your duel'}
            </Link>
          )}
        </DuelSummary>
        <RoundLog {...told} />
        {children}
      </div>
      <Announcer {...told} emote={null} />
    </div>
  )
}

interface BroadcastProps {
  id: string
  /** Whether the lobby still lists it. It drops a duel that has gone cold. */
  listed: boolean
  onDone(): void
  /** Goes under the round log. */
  children: ReactNode
}

/** Shows one duel until there is no more to see. */
export function Broadcast({ id, listed, onDone, children }: BroadcastProps) {
  const { view, error, online = true } = useFollowedMatch(id) ?? {}
  const done = Boolean(view?.result || error || !listed)
  useEffect(() => {
    if (!done) return
    const timer = setInterval(onDone, LINGER_MS)
    return () => clearInterval(timer)
  }, [done, onDone])
  return (
    <>
      {!online && !error && <OfflineNotice holdsMove={false} patient={!view} />}
      {view ? <Picture view={view}>{children}</Picture> : <Loading>Finding the duel…</Loading>}
    </>
  )
}
