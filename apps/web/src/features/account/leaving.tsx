import type { Player } from '@wandplay/protocol'
import { useState } from 'react'
import { navigate } from 'wouter/use-browser-location'
import { identityChanged } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { Dialog, DialogButtons } from '../../ui/Dialog.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { submitting } from '../../ui/forms.ts'
import { cancelSeek } from '../queue/seek.ts'
import styles from './AccountPage.module.css'
import { KnownUsername, PasswordField } from './fields.tsx'

async function leaveBy(leaving: Promise<void>) {
  await leaving
  cancelSeek()
  navigate('/', { replace: true })
  await identityChanged()
}

export function SignOut() {
  const { act, busy, failure } = useAct()
  const ways = [
    { title: 'Sign out', leave: server.account.signOut },
    { title: 'Sign out everywhere', leave: server.account.signOutEverywhere },
  ]
  return (
    <section>
      <h2>Devices</h2>
      <p className="soft">
        Leave this browser, or every one that you are signed in on. The latter revokes your API
        tokens too.
      </p>
      <div className={styles.buttons}>
        {ways.map(({ title, leave }) => (
          <button
            key={title}
            type="button"
            className="button"
            aria-disabled={busy}
            onClick={() => act(() => leaveBy(leave()))}
          >
            {title}
          </button>
        ))}
      </div>
      <Failure message={failure} />
    </section>
  )
}

function DeleteDialog({ name, onClose }: { name: string; onClose(): void }) {
  const { act, busy, failure } = useAct()
  const depart = submitting((typed) => act(() => leaveBy(server.account.delete(typed('password')))))
  return (
    <Dialog title="Delete your account?" onClose={onClose}>
      <p>
        Your name, rating and rank go for good, and you resign any duel under way. Your opponents
        keep their records, without your name. Tables that you run are deleted with their
        characters, and your characters at other tables are freed.
      </p>
      <form method="post" onSubmit={depart}>
        <KnownUsername name={name} />
        <PasswordField label="Password" />
        <Failure message={failure} />
        <DialogButtons>
          <button type="button" className="button primary" onClick={onClose}>
            Keep it
          </button>
          <button type="submit" className="button danger" aria-disabled={busy}>
            Delete for good
          </button>
        </DialogButtons>
      </form>
    </Dialog>
  )
}

export function YourData({ name }: Player) {
  const [departing, setDeparting] = useState(false)
  return (
    <section>
      <h2>Your data</h2>
      <p className="soft">Take your account, ratings and duels with you, as one JSON file.</p>
      <div className={styles.buttons}>
        <a className="button" href="/api/me/data" download>
          Download my data
        </a>
        <button
          type="button"
          className="button danger"
          aria-haspopup="dialog"
          onClick={() => setDeparting(true)}
        >
          Delete account
        </button>
      </div>
      {departing && <DeleteDialog name={name} onClose={() => setDeparting(false)} />}
    </section>
  )
}
