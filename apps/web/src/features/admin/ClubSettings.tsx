import { MAX_PINNED_NOTICE_LENGTH, type ClubSettings as Settings } from '@wandplay/protocol'
import { useState } from 'react'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { useCall } from '../../data/useCall.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { Field } from '../../ui/Field.tsx'
import { submitting } from '../../ui/forms.ts'
import { SharedLink } from '../../ui/SharedLink.tsx'
import { Toggle } from '../../ui/Toggle.tsx'
import styles from './AdminPage.module.css'

const WEBHOOK_STATES = {
  off: 'Nothing is posted. To have the club’s news in a Discord channel, start the server with WANDPLAY_WEBHOOK_URL.',
  on: 'The club’s news is posted to its Discord channel.',
  failing: 'The last post to Discord did not go through. The server’s log says why.',
  gone: 'Discord no longer knows this webhook, so nothing is posted. Restart the server with a new one.',
}

interface PartProps {
  club: Settings
  /** Shows the answer to a change. */
  change(answer: Promise<Settings>): Promise<unknown>
}

function NameAndNotice({ club, change }: PartProps) {
  const { act, busy, failure } = useAct()
  const [saved, setSaved] = useState(false)
  const submit = submitting((typed) =>
    act(async () => {
      const body = { name: typed('name').trim() || null, notice: typed('notice') }
      await change(server.call('PATCH /api/admin/club', { body }))
      // A page learns the name as it loads.
      if (body.name !== club.name) location.reload()
      setSaved(true)
    }),
  )
  return (
    <form
      className={styles.act}
      aria-labelledby="club"
      onSubmit={submit}
      onChange={() => setSaved(false)}
    >
      <h2 id="club">The club</h2>
      <Field
        label="Club name"
        name="name"
        placeholder="Wandplay"
        defaultValue={club.name ?? ''}
        maxLength={60}
        autoComplete="off"
      />
      <label className="field">
        <span>Pinned notice</span>
        <textarea
          name="notice"
          rows={3}
          defaultValue={club.notice ?? ''}
          maxLength={MAX_PINNED_NOTICE_LENGTH}
        />
        <small>Anyone can read it, and links to the site show it in chats.</small>
      </label>
      <Failure message={failure} />
      <Button type="submit" look="primary" off={busy}>
        Save
      </Button>
      <p role="status" className="good">
        {saved && 'Saved.'}
      </p>
    </form>
  )
}

function Door({ club, change }: PartProps) {
  const { act, failure } = useAct()
  return (
    <section className={styles.act} aria-labelledby="door">
      <h2 id="door">Signing up</h2>
      <Toggle
        title="By invitation only"
        hint="Signing up needs your link. Guests can still watch, and duel unrated."
        checked={club.byInvitation}
        onChange={(byInvitation) =>
          act(() => change(server.call('PATCH /api/admin/club', { body: { byInvitation } })))
        }
      />
      <Failure message={failure} />
      {club.invitation && (
        <>
          <SharedLink label="Invitation link" url={club.invitation} />
          <Confirm
            verb="Replace the link"
            question="Make a new link?"
            look="small"
            onConfirm={() => change(server.call('POST /api/admin/club/invitation'))}
          >
            The present one stops working. Those who have signed up stay.
          </Confirm>
        </>
      )}
      <h2>Discord</h2>
      <p className={club.webhook === 'failing' || club.webhook === 'gone' ? 'bad' : 'soft'}>
        {WEBHOOK_STATES[club.webhook]}
      </p>
    </section>
  )
}

export function ClubSettings({ onDone }: { onDone(): void }) {
  const { data: club, error, mutate } = useCall('GET /api/admin/club', {})
  if (!club) return <Failure message={error?.message} />
  async function change(answer: Promise<Settings>) {
    await mutate(await answer, { revalidate: false })
    onDone()
  }
  return (
    <div className={`parchment ${styles.sheet}`}>
      <NameAndNotice club={club} change={change} />
      <Door club={club} change={change} />
    </div>
  )
}
