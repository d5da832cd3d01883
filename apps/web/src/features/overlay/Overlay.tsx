import './page.css'
import type { View } from '@wandplay/protocol'
import { type ReactNode, Suspense, use, useEffect, useState } from 'react'
import { Route, Switch, useParams } from 'wouter'
import { type Board, placePath } from '../../data/boards.ts'
import { useCall } from '../../data/useCall.ts'
import { FLAGSHIP, listingOf } from '../../disciplines/registry.ts'
import { tellResult } from '../../match/narration.ts'
import { RoundBar } from '../../match/RoundBar.tsx'
import { namesOf } from '../../match/seats.ts'
import { useSettled } from '../../ui/useSettled.ts'
import { RESULT_MS } from '../gallery/timing.ts'
import { useWatchedDuel } from '../gallery/useWatchedDuel.ts'
import { latestDuelOf } from '../series/board.ts'
import { Interval } from '../series/Interval.tsx'
import { Scoreboard } from '../series/Scoreboard.tsx'
import { useBoard, useBoardOf } from '../series/useBoard.ts'
import styles from './Overlay.module.css'

/** With nothing to follow it, a duel stays for longer than a series' break. */
const LINGER_MS = 12_000
/** After a reconnect, word of the next duel can overtake the result of the last. */
const GRACE_MS = 1500

const Quiet = ({ children }: { children: string }) => <p className={styles.quiet}>{children}</p>

function Duel({ view, children }: { view: View; children: ReactNode }) {
  const { Arena } = use((listingOf(view.discipline) ?? FLAGSHIP).screen())
  const names = namesOf(view)
  return (
    <>
      <div className={styles.heading}>
        {children}
        <div className={styles.bar}>
          {view.result ? (
            <h2 className={styles.result}>{tellResult(view.result, view, names)}</h2>
          ) : (
            <RoundBar view={{ ...view, watchers: 0, ...(children ? { tournament: null } : {}) }} />
          )}
        </div>
      </div>
      <div className={styles.arena}>
        {/* No emotes: a spectator would be shown even those of someone whom the streamer blocked. */}
        <Arena key={view.id} view={view} names={names} emote={null} />
      </div>
    </>
  )
}

type Watched = ReturnType<typeof useWatchedDuel>

interface PictureProps extends Watched {
  board: Board | undefined
  /** It will not go on to a series' next duel, so announces none. */
  stays?: boolean
}

/** While the server is away the last picture stays, and no notice interrupts the stream. */
function Picture({ view, error, board, stays }: PictureProps) {
  if (error) return <Quiet>{error.message}</Quiet>
  if (view?.status === 'open') return <Quiet>The duel is about to begin</Quiet>
  const score = board && <Scoreboard board={board} match={view?.id} />
  return (
    <div className={styles.picture} inert>
      <Suspense>
        {view ? <Duel view={view}>{score}</Duel> : <div className={styles.heading}>{score}</div>}
      </Suspense>
      {board && !stays && <Interval board={board} match={view?.id} />}
    </div>
  )
}

function OfDuel({ id }: { id: string }) {
  const watched = useWatchedDuel(id)
  return <Picture {...watched} board={useBoardOf(watched.view)} stays />
}

interface PlayersDuelProps {
  id: string
  /** The duel that the player is in now. */
  next: string | null
  onDone(next: string | null): void
}

/** One of a player's duels, until they have left it and any result has been read. */
function PlayersDuel({ id, next, onDone }: PlayersDuelProps) {
  const watched = useWatchedDuel(id)
  const over = Boolean(watched.view?.result)
  const read = useSettled(over, RESULT_MS)
  const left = useSettled(next !== id, next ? GRACE_MS : LINGER_MS)
  const done = left && (!over || read)
  useEffect(() => {
    if (done) onDone(next)
  }, [done, next, onDone])
  return <Picture {...watched} board={useBoardOf(watched.view)} />
}

function OfPlayer({ name }: { name: string }) {
  const { data, error } = useCall(
    'GET /api/players/:name/live',
    { params: { name } },
    { live: [`duelist:${name}`] },
  )
  const live = data?.match ?? null
  const [shown, setShown] = useState(live)
  if (live && !shown) setShown(live)

  if (shown) return <PlayersDuel key={shown} id={shown} next={live} onDone={setShown} />
  if (error && !error.retryable) return <Quiet>{error.message}</Quiet>
  return data && <Quiet>Between duels</Quiet>
}

const OfBoard = ({ board }: { board: Board }) => (
  <Picture {...useWatchedDuel(latestDuelOf(board))} board={board} />
)

function OfTournament() {
  const { reading, board } = useBoard(useParams<Record<string, string | undefined>>())
  const { data, error } = reading
  if (board) return <OfBoard key={placePath(board)} board={board} />
  if (error && !error.retryable) return <Quiet>{error.message}</Quiet>
  const waiting = data?.status === 'open'
  return data && <Quiet>{waiting ? 'The tournament has yet to begin' : 'No series to show'}</Quiet>
}

/** A duel to lay over video. It stands in place of the whole app, and only ever spectates. */
export default function Overlay() {
  return (
    <Switch>
      <Route path="/overlay/duel/:id">{({ id }) => <OfDuel id={id} />}</Route>
      <Route path="/overlay/player/:name">{({ name }) => <OfPlayer name={name} />}</Route>
      <Route path="/overlay/tournament/:id/:round?/:board?" component={OfTournament} />
      <Quiet>There is no such overlay. Check the link.</Quiet>
    </Switch>
  )
}
