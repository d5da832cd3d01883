import type { Report } from '@wandplay/protocol'
import { useState } from 'react'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { useCall } from '../../data/useCall.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { Field } from '../../ui/Field.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'
import type { Typed } from '../../ui/forms.ts'
import { NameField } from '../../ui/NameField.tsx'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import { BAN_DOES } from './acts.tsx'
import styles from './Reports.module.css'

type Action = 'Rename' | 'Ban'

function ActDialog({
  action,
  player,
  onDone,
  onClose,
}: Pick<Report, 'player'> & { action: Action; onDone(): unknown; onClose(): void }) {
  const { id, name } = player
  async function pass(typed: Typed) {
    const reason = typed('reason')
    if (action === 'Ban') {
      await server.call('POST /api/admin/players/:name/ban', { params: { name }, body: { reason } })
    } else {
      const body = { name: typed('name'), reason }
      await server.call('POST /api/admin/reports/:id/name', { params: { id }, body })
    }
    await onDone()
  }
  return (
    <FormDialog
      title={`${action} ${player.name}?`}
      verb={action}
      className="stack"
      onSubmit={pass}
      onClose={onClose}
    >
      {action === 'Rename' && <NameField label="New name" autoComplete="off" required />}
      <Field
        label="Reason, which they are told"
        name="reason"
        defaultValue="A reported name"
        required
        pattern=".*\S.*"
      />
      {action === 'Ban' && <p className="soft">{BAN_DOES}</p>}
    </FormDialog>
  )
}

function ReportedName({
  player,
  reporters,
  latest,
  onDone,
}: Report & { onDone(): Promise<unknown> }) {
  const { act, failure } = useAct()
  const [action, setAction] = useState<Action | null>(null)
  const actions: Action[] = player.kind === 'guest' ? ['Rename'] : ['Rename', 'Ban']
  const dismiss = () =>
    act(() =>
      server
        .call('POST /api/admin/reports/:id/dismiss', { params: { id: player.id } })
        .then(onDone),
    )
  return (
    <li className={styles.report}>
      <div className={styles.details}>
        <h3>
          <PlayerLink player={player} />{' '}
          {reporters > 1 && <small className="soft">{reporters} players object</small>}
        </h3>
        {latest.map(({ reporter, name, note }) => (
          <p key={`${reporter.id} ${name}`}>
            Reported by <PlayerLink player={reporter} />
            {name !== player.name && (
              <>
                , under the name “<bdi>{name}</bdi>”
              </>
            )}
            {note && (
              <>
                : <q>{note}</q>
              </>
            )}
          </p>
        ))}
        <Failure message={failure} />
      </div>
      <div className={styles.actions}>
        {actions.map((each) => (
          <Button key={each} aria-haspopup="dialog" onClick={() => setAction(each)}>
            {each}
          </Button>
        ))}
        <Button look="quiet small" onClick={dismiss}>
          Dismiss
        </Button>
      </div>
      {action && (
        <ActDialog
          action={action}
          player={player}
          onDone={onDone}
          onClose={() => setAction(null)}
        />
      )}
    </li>
  )
}

/** The most reported names. Each that is dealt with makes room for the next. Nothing, if there are none. */
export function Reports({ onDone }: { onDone(): void }) {
  const { data, error, mutate } = useCall('GET /api/admin/reports', {})
  if (!error && !data?.reports.length) return null
  return (
    <section className={`panel ${styles.reports}`} aria-labelledby="reports">
      <h2 id="reports">Reported names</h2>
      <Failure message={error?.message} />
      <ul>
        {data?.reports.map((report) => (
          <ReportedName key={report.player.id} {...report} onDone={() => mutate().then(onDone)} />
        ))}
      </ul>
      {data?.more && <p className="soft">More will follow as you deal with these.</p>}
    </section>
  )
}
