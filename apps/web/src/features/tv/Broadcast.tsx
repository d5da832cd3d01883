import { LIVE_MS, matchPath, type ShownDuel, type View } from '@wandplay/protocol'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Link } from 'wouter'
import { type Board, seriesPath } from '../../data/boards.ts'
import { replayPath } from '../../data/paths.ts'
import { server } from '../../data/server.ts'
import layout from '../../match/layout.module.css'
import { OfflineNotice } from '../../match/OfflineNotice.tsx'
import { RoundLog } from '../../match/RoundLog.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { Chat } from '../chat/Chat.tsx'
import { Floor, toldOf } from '../gallery/Floor.tsx'
import { Spectators } from '../gallery/Spectators.tsx'
import { RESULT_MS } from '../gallery/timing.ts'
import { useWatchedDuel } from '../gallery/useWatchedDuel.ts'
import { DuelSummary } from '../replay/DuelSummary.tsx'
import { isUndecided, latestDuelOf } from '../series/board.ts'
import { Interval } from '../series/Interval.tsx'
import { Scoreboard } from '../series/Scoreboard.tsx'
import { useBoardOf } from '../series/useBoard.ts'

/** Whether play has stopped. The lobby cannot say, since better duels may crowd this one off it. */
function useIdle(view: View | null, playedAt: number) {
  const [idle, setIdle] = useState(false)
  const moment = view && `${view.id} ${view.position}`
  const tunedIn = useRef(moment)
  useEffect(() => {
    if (!moment) return
    tunedIn.current ??= moment
    const quiet = moment === tunedIn.current ? server.pulse.now() - playedAt : 0
    setIdle(false)
    const timer = setTimeout(() => setIdle(true), LIVE_MS - quiet)
    return () => clearTimeout(timer)
  }, [moment, playedAt])
  return idle
}

function Onward({ view, series }: { view: View; series: Board | undefined }) {
  if (view.seat !== null && !view.result) {
    return (
      <Link href={matchPath(view.id)} className="button small">
        Return to your duel
      </Link>
    )
  }
  if (series) {
    return (
      <Link href={seriesPath(series.tournament.id, series)} className="button small">
        Stay with this series
      </Link>
    )
  }
  return view.result ? (
    <>
      <i className="soft">Moving on in a moment…</i>
      <Link href={replayPath(view.id)} className="button small">
        Replay
      </Link>
    </>
  ) : (
    <Link href={matchPath(view.id)} className="button small">
      Stay with this duel
    </Link>
  )
}

interface BroadcastProps {
  duel: ShownDuel
  /** Called until it is taken off the air. */
  onDone(): void
  /** Goes under the round log, given the duel on show. */
  children(id: string): ReactNode
}

/** Shows a duel, and the rest of its series, until there is no more to see. */
export function Broadcast({ duel, onDone, children }: BroadcastProps) {
  const [id, setId] = useState(duel.id)
  const { view, error, online } = useWatchedDuel(id)
  const board = useBoardOf(view)
  const latest = board && latestDuelOf(board)
  if (latest && latest !== id) setId(latest)
  const series = board && isUndecided(board) ? board : undefined
  const idle = useIdle(view, duel.playedAt)
  const done = Boolean(error || (view?.result && !series) || (idle && online))
  useEffect(() => {
    if (!done) return
    const timer = setInterval(onDone, RESULT_MS)
    return () => clearInterval(timer)
  }, [done, onDone])

  const offline = !online && !error
  if (!view) {
    return (
      <>
        {offline && <OfflineNotice holdsMove={false} patient />}
        <Loading>Finding the duel…</Loading>
      </>
    )
  }
  const told = toldOf(view)
  return (
    <div className={layout.duel}>
      <Floor
        told={told}
        offline={offline}
        above={board && <Scoreboard board={board} match={view.id} />}
      >
        {board && <Interval board={board} match={view.id} />}
      </Floor>
      <div className={layout.side}>
        <DuelSummary view={view} title="Now on Duel TV">
          <Onward view={view} series={series} />
        </DuelSummary>
        <Spectators view={view} />
        {view.seat === null && (
          <Chat
            room={`gallery:${duel.id}`}
            title="The gallery"
            version={`${Boolean(series)} ${view.status}`}
          />
        )}
        <RoundLog {...told} />
        {children(view.id)}
      </div>
    </div>
  )
}
