import { matchPath, type View } from '@wandplay/protocol'
import { Link, useLocation } from 'wouter'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'

/** The way on from a challenge that was called off with a seat still open. */
export function Renewal({ view: { id, seat, calledOff } }: { view: View }) {
  const [, navigate] = useLocation()
  const { act, busy, failure } = useAct()
  if (seat !== 0 || calledOff?.cause === 'unavailable') {
    return (
      <Link href="/new" className="button primary">
        Set up a duel
      </Link>
    )
  }
  const renew = () =>
    act(async () => {
      const made = await server.call('POST /api/matches/:id/renewal', { params: { id } })
      navigate(matchPath(made.id))
    })
  return (
    <>
      <Button look="primary" off={busy} onClick={renew}>
        Challenge again
      </Button>
      <Failure message={failure} />
    </>
  )
}
