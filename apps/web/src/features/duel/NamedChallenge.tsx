import type { FollowedMatch } from '@wandplay/client'
import { matchPath, type Player, type View } from '@wandplay/protocol'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { mutate } from 'swr'
import { Link } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { roundLength } from '../../match/durations.ts'
import { Failure } from '../../ui/Failure.tsx'
import { BotMark } from '../../ui/PlayerLink.tsx'
import styles from './Challenge.module.css'

interface NamedChallengeProps {
  match: FollowedMatch
  view: View
  invited: Player
  /** The terms. */
  children: ReactNode
}

/** A challenge that keeps its seat for one account, as seen by anyone but its host. */
export default function NamedChallenge({ match, view, invited, children }: NamedChallengeProps) {
  const player = usePlayer()
  const yours = player?.id === invited.id
  const length = roundLength(view.clock)
  const { act, busy, failure } = useAct()

  const answer = (how: 'takeSeat' | 'decline') =>
    act(async () => {
      await server[how](match.id).finally(match.refresh)
      mutate('lobby')
    })

  return (
    <section className={clsx('parchment', styles.letter)}>
      <h2>
        <bdi>{view.seats[0]?.player?.name}</bdi>
        <BotMark of={view.seats[0]?.player} /> challenges <bdi>{yours ? 'you' : invited.name}</bdi>
        <BotMark of={invited} />
      </h2>
      {yours ? (
        <>
          <div className={styles.buttons}>
            <button
              type="button"
              className="button primary large"
              aria-disabled={busy}
              onClick={() => answer('takeSeat')}
            >
              Accept
            </button>
            <button
              type="button"
              className="button"
              aria-disabled={busy}
              onClick={() => answer('decline')}
            >
              Decline
            </button>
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
      <hr />
      {children}
    </section>
  )
}
