import { tablePath } from '@wandplay/protocol'
import clsx from 'clsx'
import { Link, useLocation } from 'wouter'
import { ensurePlayer, usePlayer } from '../../data/identity.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { useCall } from '../../data/useCall.ts'
import { showTable } from '../../data/useTable.ts'
import { LISTINGS } from '../../disciplines/registry.ts'
import { Emblem } from '../../match/Emblem.tsx'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { Field } from '../../ui/Field.tsx'
import { submitting } from '../../ui/forms.ts'
import { NameField } from '../../ui/NameField.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import styles from './TablesPage.module.css'

export default function TablesPage() {
  const { data, error } = useCall('GET /api/tables', {})
  const player = usePlayer()
  const [, navigate] = useLocation()
  const { act, busy, failure } = useAct()

  const open = submitting((typed) =>
    act(async () => {
      await ensurePlayer(typed('name').trim() || undefined)
      const table = await server.call('POST /api/tables', { body: { name: typed('table') } })
      await showTable(table)
      navigate(tablePath(table.id))
    }),
  )

  return (
    <div className={styles.page}>
      <header>
        <p className={styles.emblems}>
          {LISTINGS.map((listing) => (
            <Emblem key={listing.id} listing={listing} />
          ))}
        </p>
        <PageTitle title="The game master’s table" />
        <p className="soft">
          Run this evening’s magic fight from one link, in any discipline, and find the characters
          next week as you left them.
        </p>
      </header>
      <Failure message={error && `Your tables cannot be listed. ${error.message}`} />
      {player && !data && !error && (
        <p className="notice" role="status">
          Looking for your tables…
        </p>
      )}
      {data && data.tables.length > 0 && (
        <section className="panel" aria-label="Your tables">
          <h2>Your tables</h2>
          <ul className={styles.tables}>
            {data.tables.map(({ id, name, role, referee }) => (
              <li key={id}>
                <Link href={tablePath(id)}>
                  <bdi>{name}</bdi>
                </Link>
                <span className="soft">
                  Run by <bdi>{role === 'referee' ? 'you' : referee.name}</bdi>
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      <form className={clsx('parchment', styles.form)} onSubmit={open}>
        <h2>Open a table</h2>
        <Field
          label="Name of the table"
          name="table"
          required
          maxLength={60}
          placeholder="The Sunken Academy"
        />
        {player === null && <NameField label="Your name (optional)" />}
        <Failure message={failure} />
        <Button type="submit" look="primary" off={busy}>
          Open the table
        </Button>
      </form>
    </div>
  )
}
