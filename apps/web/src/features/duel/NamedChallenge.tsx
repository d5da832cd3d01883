import type { FollowedMatch } from '@wandplay/client'
import { matchPath, type Player, type View } from '@wandplay/protocol'
import { Link } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { refresh } from '../../data/useCall.ts'
import { roundLength } from '../../match/durations.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { BotMark } from '../../ui/PlayerLink.tsx'
import styles from './Challenge.module.css'

interface NamedChallengeProps {
  match: FollowedMatch
  view: View
  invited: Player
}

/** A challenge that keeps its seat for one account, as seen by anyone but its host. */
export function NamedChallenge({ match, view, invited }: NamedChallengeProps) {
  const player = usePlayer()
  const yours = player?.id === invited.id
  const length = roundLength(view.clock)
  const { act, busy, failure } = useAct()

  const answer = (how: 'seats' | 'decline') =>
    act(async () => {
      const params = { id: match.id }
      await server.call(`POST /api/matches/:id/${how}`, { params }).finally(match.refresh)
      refresh('GET /api/lobby')
    })

  return (
    <>
      <h2>
        <bdi>{view.seats[0]?.player?.name}</bdi>
        <BotMark of={view.seats[0]?.player} /> challenges <bdi>{yours ? 'you' : invited.name}</bdi>
        <BotMark of={invited} />
        {view.stakes.rated && ' to a rated duel'}
      </h2>
      {yours ? (
        <>
          <div className={styles.buttons}>
            <Button look="primary large" off={busy} onClick={() => answer('seats')}>
              Accept
            </Button>
            <Button look="" off={busy} onClick={() => answer('decline')}>
              Decline
            </Button>
          </div>
          <Failure message={failure} />
          {length && <p className={styles.aside}>You will have {length} a round.</p>}
        </>
      ) : (
        <p className={styles.aside}>
          The seat is kept for <bdi>{invited.name}</bdi>. Stay on this page to watch.{' '}
          {player?.kind !== 'account' && (
            <Link href={entrancePath('signin', matchPath(view.id))}>Sign in if that is you.</Link>
          )}
        </p>
      )}
    </>
  )
}
