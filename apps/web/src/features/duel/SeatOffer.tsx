import type { FollowedMatch } from '@wandplay/client'
import { matchPath, type View } from '@wandplay/protocol'
import type { SubmitEvent } from 'react'
import { Link } from 'wouter'
import { ensurePlayer, usePlayer } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { useAct } from '../../data/useAct.ts'
import { listingOf } from '../../disciplines/registry.ts'
import { roundLength } from '../../match/durations.ts'
import { KitSlot } from '../../match/KitSlot.tsx'
import { isCrowd, namesOf, openSeatsOf } from '../../match/seats.ts'
import { Teams } from '../../match/Teams.tsx'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { NameField, nameIn } from '../../ui/NameField.tsx'
import styles from './Challenge.module.css'

/** An open challenge, as seen by a visitor. Only its button takes the seat. */
export function SeatOffer({ match, view }: { match: FollowedMatch; view: View }) {
  const player = usePlayer()
  const names = namesOf(view)
  const open = openSeatsOf(view)
  const length = roundLength(view.clock)
  const { rated } = view.stakes
  const barred = rated && player?.kind !== 'account'
  const { act, busy, failure } = useAct()

  function sit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const name = nameIn(event.currentTarget)
    const chosen = new FormData(event.currentTarget).get('seat')
    act(async () => {
      await ensurePlayer(name)
      await match.sit(chosen === null ? undefined : Number(chosen))
    })
  }

  return (
    <>
      <h2>
        <bdi>{names[0]}</bdi> {isCrowd(view) ? 'offers you a seat' : 'challenges you'}
        {rated && ' to a rated duel'}
      </h2>
      {barred && (
        <>
          <p className={styles.aside}>A rated duel is for accounts, not guests.</p>
          <div className={styles.buttons}>
            <Link href={entrancePath('signin', matchPath(view.id))} className="button primary">
              Sign in to sit
            </Link>
            <Link href={entrancePath('signup', matchPath(view.id))} className="button">
              Sign up
            </Link>
          </div>
        </>
      )}
      <form onSubmit={sit} hidden={barred}>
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
        <KitSlot listing={listingOf(view.discipline)} rated={rated} />
        <div className={styles.buttons}>
          <Button type="submit" look="primary large" off={busy}>
            Take the seat
          </Button>
        </div>
        <Failure message={failure} />
      </form>
      <p className={styles.aside}>
        {length && `You will have ${length} a round. `}To watch instead, just stay on this page.
      </p>
    </>
  )
}
