import { pathOf } from '@wandplay/client'
import type { Player } from '@wandplay/protocol'
import { useState } from 'react'
import { navigate } from 'wouter/use-browser-location'
import { identityChanged } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { Button } from '../../ui/Button.tsx'
import { DownloadLink } from '../../ui/DownloadLink.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'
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
    { title: 'Sign out', leave: () => server.leave('DELETE /api/sessions/current') },
    { title: 'Sign out everywhere', leave: () => server.leave('DELETE /api/sessions') },
  ]
  return (
    <section>
      <h2>Signing out</h2>
      <p className="soft">Signing out everywhere also revokes your API tokens.</p>
      <div className={styles.buttons}>
        {ways.map(({ title, leave }) => (
          <Button key={title} look="" off={busy} onClick={() => act(() => leaveBy(leave()))}>
            {title}
          </Button>
        ))}
      </div>
      <Failure message={failure} />
    </section>
  )
}

const DeleteDialog = ({ name, onClose }: { name: string; onClose(): void }) => (
  <FormDialog
    title="Delete your account?"
    verb="Delete for good"
    cancel="Keep it"
    danger
    onSubmit={(typed) =>
      leaveBy(server.leave('DELETE /api/me', { body: { password: typed('password') } }))
    }
    onClose={onClose}
  >
    <p>
      Your name, rating and rank go for good, and you resign any duel under way. Your opponents keep
      their records, without your name. Tables that you run are deleted with their characters, and
      your characters at other tables are freed.
    </p>

    <KnownUsername name={name} />
    <PasswordField label="Password" />
  </FormDialog>
)

export function YourData({ name }: Player) {
  const [departing, setDeparting] = useState(false)
  return (
    <section>
      <h2>Your data</h2>
      <p className="soft">Take your account, ratings and duels with you, as one JSON file.</p>
      <div className={styles.buttons}>
        <DownloadLink className="button" href={pathOf('GET /api/me/data')}>
          Download my data
        </DownloadLink>
        <Button look="danger" aria-haspopup="dialog" onClick={() => setDeparting(true)}>
          Delete account
        </Button>
      </div>
      {departing && <DeleteDialog name={name} onClose={() => setDeparting(false)} />}
    </section>
  )
}
