import type { Moderation, ReportedLine } from '@wandplay/protocol'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { useCall } from '../../data/useCall.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import { Said } from '../chat/Line.tsx'
import { Moderate } from '../chat/Moderate.tsx'
import styles from './Reports.module.css'

const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

const PLACES: Record<string, string> = {
  duel: 'between duelists',
  gallery: 'in a gallery',
  tournament: 'at a tournament',
  table: 'at a table',
}

type Done = { onDone(): Promise<unknown> }

function Reported({ room, line, context, reports, onDone }: ReportedLine & Done) {
  const { act, failure } = useAct()
  const params = { id: line.id }
  const dismiss = () =>
    act(() => server.call('POST /api/admin/lines/:id/dismiss', { params }).then(onDone))
  return (
    <li className={styles.report}>
      <div className={styles.details}>
        <h3>
          <PlayerLink player={line.author} />{' '}
          <small className="soft">{PLACES[room.split(':')[0] ?? '']}</small>
        </h3>
        <ol className={styles.context}>
          {context.map((each) => (
            <Said key={each.id} line={each} mark={each.id === line.id ? 'reported' : undefined} />
          ))}
        </ol>
        {reports.map(({ reporter, note }) => (
          <p key={reporter.id}>
            Reported by <PlayerLink player={reporter} /> {note && <q>{note}</q>}
          </p>
        ))}
        <Failure message={failure} />
      </div>
      <div className={styles.actions}>
        <Moderate line={line} onDone={onDone} />
        <Button look="quiet small" onClick={dismiss}>
          Dismiss
        </Button>
      </div>
    </li>
  )
}

function Silenced({ player, until, onDone }: Moderation['silenced'][number] & Done) {
  const { act, failure } = useAct()
  const input = { params: { id: player.id }, body: { hours: 0 } }
  const lift = () => act(() => server.call('PUT /api/admin/silences/:id', input).then(onDone))
  return (
    <li className={styles.report}>
      <div className={styles.details}>
        <PlayerLink player={player} /> is silenced until {when.format(new Date(until))}.
        <Failure message={failure} />
      </div>
      <Button aria-label={`Lift the silence of ${player.name}`} onClick={lift}>
        Lift
      </Button>
    </li>
  )
}

/** The reported lines, each among those around it, and who is silenced. Nothing, if there are none. */
export function ReportedLines({ onDone }: { onDone(): void }) {
  const { data, error, mutate } = useCall('GET /api/admin/chat', {})
  const { reported = [], silenced = [], more } = data ?? {}
  if (!error && reported.length + silenced.length === 0) return null
  const done = () => mutate().then(onDone)
  return (
    <section className={`panel ${styles.reports}`} aria-labelledby="lines">
      <h2 id="lines">Chat</h2>
      <Failure message={error?.message} />
      <ul>
        {reported.map((each) => (
          <Reported key={each.line.id} {...each} onDone={done} />
        ))}
        {silenced.map((each) => (
          <Silenced key={each.player.id} {...each} onDone={done} />
        ))}
      </ul>
      {more && <p className="soft">More will follow as you deal with these.</p>}
    </section>
  )
}
