import type { FollowedMatch } from '@wandplay/client'
import type { View } from '@wandplay/protocol'
import clsx from 'clsx'
import type { ReactNode, SubmitEvent } from 'react'
import { Failure } from '../app/Failure.tsx'
import { server } from '../app/server.ts'
import { useAct } from '../app/useAct.ts'
import { KitSlot } from '../disciplines/KitSlot.tsx'
import { listingOf } from '../disciplines/registry.ts'
import { ensurePlayer, usePlayer } from '../player/identity.ts'
import { NameField, nameIn } from '../player/NameField.tsx'
import styles from './Challenge.module.css'
import { roundLength } from './durations.ts'
import { isCrowd, namesOf, openSeatsOf } from './seats.ts'
import { Teams } from './Teams.tsx'

interface SeatOfferProps {
  match: FollowedMatch
  view: View
  /** The terms. */
  children: ReactNode
}

/** An open challenge, as seen by a visitor. Only its button takes the seat. */
export function SeatOffer({ match, view, children }: SeatOfferProps) {
  const player = usePlayer()
  const names = namesOf(view)
  const open = openSeatsOf(view)
  const length = roundLength(view.clock)
  const { act, busy, failure } = useAct()

  function sit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const name = nameIn(event.currentTarget)
    const chosen = new FormData(event.currentTarget).get('seat')
    act(async () => {
      await ensurePlayer(name)
      await server
        .takeSeat(match.id, chosen === null ? undefined : Number(chosen))
        .finally(match.refresh)
    })
  }

  return (
    <section className={clsx('parchment', styles.letter)}>
      <h2>
        <bdi>{names[0]}</bdi> {isCrowd(view) ? 'offers you a seat' : 'challenges you'}
      </h2>
      <form onSubmit={sit}>
        {isCrowd(view) && (
          <fieldset>
            <legend>Choose your seat</legend>
            <Teams view={view}>
              {(seat) =>
                open.includes(seat) ? (
                  <label className={styles.seat}>
                    <input
                      type="radio"
                      name="seat"
                      value={seat}
                      required
                      defaultChecked={seat === open[0]}
                    />
                    Open<span className="visually-hidden"> seat {seat + 1}</span>
                  </label>
                ) : (
                  <bdi>{names[seat]}</bdi>
                )
              }
            </Teams>
          </fieldset>
        )}
        {player?.kind !== 'account' && (
          <NameField label="Your name (optional)" placeholder={player?.name} />
        )}
        <KitSlot listing={listingOf(view.discipline)} />
        <div className={styles.buttons}>
          <button type="submit" className="button primary large" aria-disabled={busy}>
            Take the seat
          </button>
        </div>
        <Failure message={failure} />
      </form>
      <p className={styles.aside}>
        {length && `You will have ${length} a round. `}To watch instead, just stay on this page.
      </p>
      <hr />
      {children}
    </section>
  )
}
