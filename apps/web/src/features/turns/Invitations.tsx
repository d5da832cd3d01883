import { type MatchSummary, markedName, matchPath } from '@wandplay/protocol'
import { useEffect, useState } from 'react'
import { Link, useLocation } from 'wouter'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { useLobby } from '../../data/useLobby.ts'
import { listingOf } from '../../disciplines/registry.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { Rating } from '../../ui/Rating.tsx'
import { Notice } from './Notice.tsx'

function Invitation({ duel, onAnswer }: { duel: MatchSummary; onAnswer(): Promise<unknown> }) {
  const { act, busy, failure } = useAct()
  const [host] = duel.seats
  return (
    <Notice
      title={
        <>
          <bdi>{markedName(host?.player)}</bdi> challenges you
        </>
      }
      detail={
        <>
          {host?.rating ? <Rating {...host.rating} /> : 'Guest'} ·{' '}
          {listingOf(duel.discipline)?.title}
        </>
      }
    >
      {/* The host sets both duelists' sheets, so nobody accepts without seeing them. */}
      <Link href={matchPath(duel.id)} className="button primary small">
        See terms
      </Link>
      <Button
        look="quiet small"
        off={busy}
        onClick={() => act(() => server.decline(duel.id).then(onAnswer))}
      >
        Decline
      </Button>
      <Failure message={failure} />
    </Notice>
  )
}

/** Challenges that name the player, delivered on whichever page they are. */
export function Invitations() {
  const [path] = useLocation()
  // No event tells of a challenge that was withdrawn, so one on show is checked on.
  const [showing, setShowing] = useState(false)
  const { data, mutate } = useLobby(showing)
  const all = data?.invitations ?? []
  if (showing !== all.length > 0) setShowing(!showing)

  useEffect(() => {
    const refresh = () => void mutate()
    server.socket.on('challenged', refresh).on('connect', refresh)
    return () => void server.socket.off('challenged', refresh).off('connect', refresh)
  }, [mutate])

  return all
    .filter(({ id }) => matchPath(id) !== path)
    .map((duel) => <Invitation key={duel.id} duel={duel} onAnswer={() => mutate()} />)
}
