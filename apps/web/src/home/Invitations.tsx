import { type MatchSummary, matchPath } from '@wandplay/protocol'
import clsx from 'clsx'
import { useEffect, useState } from 'react'
import { Link, useLocation } from 'wouter'
import { Failure } from '../app/Failure.tsx'
import { server } from '../app/server.ts'
import { useAct } from '../app/useAct.ts'
import { Rating } from '../ladder/Rating.tsx'
import { BotMark } from '../player/PlayerLink.tsx'
import styles from './Invitations.module.css'
import { useLobby } from './useLobby.ts'

function Card({ duel, onAnswer }: { duel: MatchSummary; onAnswer(): Promise<unknown> }) {
  const { act, busy, failure } = useAct()
  const [host] = duel.seats
  return (
    <div className={clsx('parchment', styles.card)}>
      <p>
        <b>
          <bdi>{host?.player?.name}</bdi>
        </b>
        <BotMark of={host?.player} />{' '}
        <span className="soft">({host?.rating ? <Rating {...host.rating} /> : 'guest'})</span>{' '}
        challenges you
      </p>
      {/* The host sets both duelists' sheets, so nobody accepts without seeing them. */}
      <Link href={matchPath(duel.id)} className="button primary small">
        See terms and accept
      </Link>
      <button
        type="button"
        className="button small"
        aria-disabled={busy}
        onClick={() => act(() => server.decline(duel.id).then(onAnswer))}
      >
        Decline
      </button>
      <Failure message={failure} />
    </div>
  )
}

/** Challenges that name the player, delivered on whichever page they are. */
export default function Invitations() {
  const [path] = useLocation()
  // No event tells of a challenge that was withdrawn, so one on show is checked on.
  const [showing, setShowing] = useState(false)
  const { data, mutate } = useLobby(showing)
  const all = data?.invitations ?? []
  if (showing !== all.length > 0) setShowing(!showing)

  useEffect(() => {
    const refresh = () => void mutate()
    server.socket.on('challenged', refresh).on('connect', refresh)
    server.open()
    return () => void server.socket.off('challenged', refresh).off('connect', refresh)
  }, [mutate])

  return (
    <aside className={styles.tray} aria-label="Challenges to you" aria-live="polite">
      {all
        .filter(({ id }) => matchPath(id) !== path)
        .map((duel) => (
          <Card key={duel.id} duel={duel} onAnswer={() => mutate()} />
        ))}
    </aside>
  )
}
