import type { FollowedMatch } from '@wandplay/client'
import { isFast, type View } from '@wandplay/protocol'
import clsx from 'clsx'
import { useAct } from '../../data/useAct.ts'
import { useMember } from '../../data/useMembers.ts'
import { listingOf } from '../../disciplines/registry.ts'
import { KitSlot } from '../../match/KitSlot.tsx'
import { isCrowd, namesOf, openSeatsOf } from '../../match/seats.ts'
import { Teams } from '../../match/Teams.tsx'
import { Button } from '../../ui/Button.tsx'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { lazyPart } from '../../ui/lazyPart.tsx'
import { isLoopback } from '../../ui/loopback.ts'
import { BotMark } from '../../ui/PlayerLink.tsx'
import { TellMe } from '../inbox/TellMe.tsx'
import styles from './Challenge.module.css'

const QrCode = lazyPart(() => import('./QrCode.tsx'))

/** An open challenge, as seen by someone who has a seat in it. */
export function Invitation({ match, view }: { match: FollowedMatch; view: View }) {
  const { url, invited } = view
  const names = namesOf(view)
  const open = openSeatsOf(view)
  const { act, failure } = useAct()
  const bot = useMember(invited?.bot ? invited.name : undefined)

  // Closing the share sheet rejects too, and is no failure.
  const share = () => navigator.share({ title: 'A wizard’s challenge', url }).catch(() => {})

  return (
    <>
      <h2>
        {invited ? (
          <>
            Waiting for <bdi>{invited.name}</bdi>
            <BotMark of={invited} />
          </>
        ) : view.posted ? (
          'Your challenge is on the board'
        ) : view.seat === 0 ? (
          'Send your challenge'
        ) : (
          'You have a seat'
        )}
      </h2>
      {bot?.online === false && (
        <p className="notice" role="status">
          <strong>This bot is offline.</strong> The challenge waits until it is back.
        </p>
      )}
      <p>
        {invited
          ? 'Your challenge shows wherever they are signed in, and the duel begins when they accept. You can send them this link too.'
          : view.posted
            ? 'It stays for a week, or until it is taken or you call it off. You can close this page.'
            : isCrowd(view)
              ? `The duel begins when every seat is taken: ${open.length} to go. One link serves everyone.`
              : 'The duel begins when your friend opens this link and takes the seat.'}
      </p>
      {isCrowd(view) && (
        <Teams view={view}>
          {(seat) =>
            open.includes(seat) ? <i className="soft">Open</i> : <bdi>{names[seat]}</bdi>
          }
        </Teams>
      )}
      <input
        readOnly
        value={url}
        aria-label="Challenge link"
        onFocus={({ target }) => target.select()}
      />
      <div className={styles.buttons}>
        <CopyButton text={url} look="primary" label="Copy link" done="Link copied" />
        {'share' in navigator && (
          <Button look="" onClick={share}>
            Share
          </Button>
        )}
        <Button look="danger" onClick={() => act(() => match.callOff())}>
          {view.seat === 0 ? 'Call it off' : 'Leave the seat'}
        </Button>
      </div>
      <Failure message={failure} />
      <TellMe />
      <div className={styles.scan}>
        <div>
          <QrCode url={url} />
        </div>
        <p>
          <strong>In the same room?</strong> Let them scan this.
          {isFast(view.clock) && <small>Or send the link and go. The clock waits for you.</small>}
        </p>
      </div>
      <KitSlot listing={listingOf(view.discipline)} rated={view.stakes.rated} />
      {!invited && isLoopback(url) && (
        <p className={clsx('notice', styles.hint)}>
          <strong>This link works only on this computer.</strong> For a friend on your network,
          start the server with <code>--host 0.0.0.0</code> and open Wandplay at this computer’s
          network address.
        </p>
      )}
    </>
  )
}
