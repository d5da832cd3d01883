import { type MatchSummary, markedName, matchPath } from '@wandplay/protocol'
import { Link, useLocation } from 'wouter'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { useCall } from '../../data/useCall.ts'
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
        onClick={() =>
          act(() =>
            server
              .call('POST /api/matches/:id/decline', { params: { id: duel.id } })
              .then(onAnswer),
          )
        }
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
  // A `turn` tells of one that was withdrawn.
  const { data, mutate } = useCall('GET /api/lobby', {}, { live: ['challenged', 'turn'] })
  return data?.invitations
    .filter(({ id }) => matchPath(id) !== path)
    .map((duel) => <Invitation key={duel.id} duel={duel} onAnswer={() => mutate()} />)
}
