import type { FollowedMatch } from '@wandplay/client'
import { matchPath, type View } from '@wandplay/protocol'
import { useState } from 'react'
import { Link, Redirect } from 'wouter'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { isCrowd, listNames } from '../../match/seats.ts'
import { nextWouldNotCount } from '../../match/stakes.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'

interface RematchProps {
  match: FollowedMatch
  view: View
  names: readonly string[]
  /** Something else is the main way on. */
  plain: boolean
}

const CLOSINGS = {
  withdrawn: 'The offer of a rematch was withdrawn.',
  declined: 'The rematch was declined.',
  lapsed: 'The offer of a rematch has lapsed.',
}

function newsOf({ seat, seats, rematch }: View, names: readonly string[]) {
  const { offers, match, closed } = rematch
  if (match) return 'A rematch was agreed.'
  if (offers.length === 0) return closed && CLOSINGS[closed]
  if (seat !== null && offers.includes(seat)) {
    const silent = seats.flatMap(({ player }, other) =>
      player?.kind === 'builtin' || offers.includes(other) ? [] : [other],
    )
    return `Waiting for ${isCrowd({ seats }) ? listNames(names, silent) : 'an answer'}…`
  }
  return `${listNames(names, offers)} ${offers.length === 1 ? 'offers' : 'offer'} a rematch.`
}

export function Rematch({ match, view, names, plain }: RematchProps) {
  const { seat } = view
  const { offers, match: next } = view.rematch
  // Someone who comes back to an old duel wants to see it, not be sent on to its rematch.
  const [agreedBefore] = useState(next !== null)
  const { act, busy, failure } = useAct()
  if (next && seat !== null && !agreedBefore) return <Redirect to={matchPath(next)} />

  const offered = seat !== null && offers.includes(seat)
  const params = { id: match.id }
  const body = { accept: offers.length > 0 }
  const agree = () =>
    act(() => server.call('POST /api/matches/:id/rematch', { params, body }).then(match.refresh))
  const refuse = () =>
    act(() => server.call('DELETE /api/matches/:id/rematch', { params }).then(match.refresh))
  const asking = view.result?.by === 'abort' ? 'Offer another duel' : 'Rematch'
  const unrated = nextWouldNotCount(view.stakes)
  return (
    <>
      <p role="status">{newsOf(view, names)}</p>
      {next && (
        <Link href={matchPath(next)} className="button primary">
          {seat === null ? 'Watch the rematch' : 'Go to the rematch'}
        </Link>
      )}
      {!next && seat !== null && (
        <Button look={plain ? '' : 'primary'} off={busy || offered} onClick={agree}>
          {offered ? 'Rematch offered' : offers.length > 0 ? 'Accept the rematch' : asking}
          {unrated && ' (unrated)'}
        </Button>
      )}
      {!next && seat !== null && offers.length > 0 && (
        <Button look="" off={busy} onClick={refuse}>
          {offered ? 'Withdraw' : 'Decline'}
        </Button>
      )}
      {unrated && view.stakes.rated && !next && seat !== null && (
        <p className="soft">That was the last duel between you two that counts today.</p>
      )}
      <Failure message={failure} />
    </>
  )
}
