import type { FollowedMatch } from '@wandplay/client'
import { CLOCKS, type View } from '@wandplay/protocol'
import clsx from 'clsx'
import type { ReactNode, SubmitEvent } from 'react'
import { Failure } from '../app/Failure.tsx'
import { server } from '../app/server.ts'
import { useAct } from '../app/useAct.ts'
import { ensurePlayer, usePlayer } from '../player/identity.ts'
import { NameField, nameIn } from '../player/NameField.tsx'
import styles from './Challenge.module.css'

interface SeatOfferProps {
  match: FollowedMatch
  view: View
  /** The terms. */
  children: ReactNode
}

/** An open challenge, as seen by a visitor. Only its button takes the seat. */
export function SeatOffer({ match, view, children }: SeatOfferProps) {
  const player = usePlayer()
  const seconds = CLOCKS[view.clock]
  const { act, busy, failure } = useAct()

  function sit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const name = nameIn(event.currentTarget)
    act(async () => {
      await ensurePlayer(name)
      await server.takeSeat(match.id).finally(match.refresh)
    })
  }

  return (
    <section className={clsx('parchment', styles.letter)}>
      <h2>{view.seats[0]?.player?.name} challenges you</h2>
      <form onSubmit={sit}>
        {player?.kind !== 'account' && (
          <NameField label="Your name (optional)" placeholder={player?.name} />
        )}
        <div className={styles.buttons}>
          <button type="submit" className="button primary large" aria-disabled={busy}>
            Take the seat
          </button>
        </div>
        <Failure message={failure} />
      </form>
      <p className={styles.aside}>
        {seconds && `You will have ${seconds} seconds a round. `}To watch instead, just stay on this
        page.
      </p>
      <hr />
      {children}
    </section>
  )
}
