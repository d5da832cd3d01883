import type { View } from '@wandplay/protocol'
import { type ReactNode, useEffect, useId, useState } from 'react'
import { Link } from 'wouter'
import { replayPath } from '../../data/paths.ts'
import { useCall } from '../../data/useCall.ts'
import layout from '../../match/layout.module.css'
import bar from '../../match/RoundBar.module.css'
import { RoundLog } from '../../match/RoundLog.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { toldOf } from '../gallery/Floor.tsx'
import { RESULT_MS } from '../gallery/timing.ts'
import { cutShort } from '../replay/cutShort.ts'
import { DuelSummary } from '../replay/DuelSummary.tsx'
import { timeToRead } from '../replay/useReplay.ts'
import { EmptyHall } from './EmptyHall.tsx'

const OPENING_MS = 1500

interface PlaybackProps {
  view: View
  onDone(): void
  children: ReactNode
}

function Playback({ view, onDone, children }: PlaybackProps) {
  const [shown, setShown] = useState(0)
  const told = toldOf(cutShort(view, shown))
  const current = told.view.rounds.at(-1)
  const over = shown >= view.rounds.length
  const linger = (current ? timeToRead(told, current) : OPENING_MS) + (over ? RESULT_MS : 0)
  useEffect(() => {
    const timer = setTimeout(() => (over ? onDone() : setShown(shown + 1)), linger)
    return () => clearTimeout(timer)
  }, [over, shown, linger, onDone])
  return (
    <div className={layout.duel}>
      <div className={layout.floor}>
        <div className={bar.bar}>
          <h2>Replay{current && ` · Round ${current.round}`}</h2>
          <p className={bar.away}>Nothing is live just now</p>
        </div>
        <div className={layout.roomy}>
          <told.screen.Arena view={told.view} names={told.names} emote={null} />
        </div>
      </div>
      <div className={layout.side}>
        <DuelSummary view={told.view} title="A recent duel, replayed">
          <Link href={replayPath(view.id)} className="button small">
            Open the replay
          </Link>
          <Link href="/" className="button small primary">
            Take the floor yourself
          </Link>
        </DuelSummary>
        <RoundLog {...told} />
        {children}
      </div>
    </div>
  )
}

interface RerunProps {
  /** Which of the good recent duels to show. They come round again. */
  turn: number
  onDone(): void
  /** Goes under the round log. */
  children: ReactNode
}

/** What is on while nothing is live. */
export function Rerun({ turn, onDone, children }: RerunProps) {
  const fresh = { version: useId(), revalidateOnFocus: false }
  const listed = useCall('GET /api/replays', {}, fresh)
  const matches = listed.data?.matches ?? []
  const id = matches[turn % matches.length]
  const { data: view, error } = useCall(
    'GET /api/matches/:id',
    id ? { params: { id } } : null,
    fresh,
  )
  if (view) {
    return (
      <Playback view={view} onDone={onDone}>
        {children}
      </Playback>
    )
  }
  const failure = listed.error ?? error
  if (!failure && (id || !listed.data)) return <Loading>Looking round the hall…</Loading>
  return (
    <>
      <EmptyHall failure={failure?.message} />
      {children}
    </>
  )
}
