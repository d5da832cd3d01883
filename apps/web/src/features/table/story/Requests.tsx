import { type EntryOf, MAX_WRITING_LENGTH, type Table } from '@wandplay/protocol'
import { type ReactNode, useState } from 'react'
import { usePlayer } from '../../../data/identity.ts'
import { server } from '../../../data/server.ts'
import { useAct } from '../../../data/useAct.ts'
import { listingOf } from '../../../disciplines/registry.ts'
import { Emblem } from '../../../match/Emblem.tsx'
import { Button } from '../../../ui/Button.tsx'
import { Failure } from '../../../ui/Failure.tsx'
import { submitting } from '../../../ui/forms.ts'
import styles from './Entry.module.css'
import { Faces, Privacy } from './Marks.tsx'
import { showStory } from './showStory.ts'

interface RequestProps<Kind extends 'spell' | 'proposal'> {
  table: Table
  entry: EntryOf<Kind>
}

/** The game master's rulings, a tap each, or for anyone else whom it waits for. */
function Waiting({ table, entry }: RequestProps<'spell' | 'proposal'>) {
  const { act, busy, failure } = useAct()
  const own = entry.author?.id === usePlayer()?.id
  const params = { id: table.id, entry: entry.id }
  const rule = (ruling: string) =>
    server
      .call('PUT /api/tables/:id/story/:entry/ruling', { params, body: { ruling } })
      .then(showStory)
  const withdraw = () =>
    server.call('DELETE /api/tables/:id/story/:entry', { params }).then(showStory)

  return (
    <>
      <div className={styles.rulings}>
        {entry.rulings.map((ruling, place, all) => (
          <Button
            key={ruling}
            look={place === all.length - 1 ? 'quiet danger small' : 'small'}
            off={busy}
            onClick={() => act(() => rule(ruling))}
          >
            {ruling}
          </Button>
        ))}
        {entry.rulings.length === 0 && (
          <i className="soft">
            Waiting for <bdi>{table.referee.name}</bdi>.
          </i>
        )}
        {own && (
          <Button look="quiet small" off={busy} onClick={() => act(withdraw)}>
            Withdraw
          </Button>
        )}
      </div>
      <Failure message={failure} />
    </>
  )
}

function Card({
  children,
  ...props
}: RequestProps<'spell' | 'proposal'> & { children: ReactNode }) {
  const { entry } = props
  const listing = listingOf(entry.discipline)
  return (
    <li className={styles.card} data-private={entry.private} data-status={entry.status}>
      {listing && <Emblem listing={listing} />}
      <div>
        {children}
        {entry.status === 'waiting' && <Waiting {...props} />}
        <Privacy entry={entry} />
      </div>
    </li>
  )
}

const FRESH_MS = 10 * 60_000

/** What came of a spell. The game master is asked for it while the spell is fresh. */
function Outcome({ table, entry }: RequestProps<'spell'>) {
  const { outcome, status, at } = entry
  const { act, busy, failure } = useAct()
  const [asked] = useState(() => status === 'settled' && Date.now() - Date.parse(at) < FRESH_MS)
  const [writing, setWriting] = useState<boolean>()
  const tells = table.role === 'referee'
  const params = { id: table.id, entry: entry.id }
  const tell = (text: string) =>
    act(async () => {
      await server
        .call('PUT /api/tables/:id/story/:entry/outcome', { params, body: { text } })
        .then(showStory)
      setWriting(false)
    })

  if (tells && (writing ?? (asked && !outcome))) {
    return (
      <form className={styles.telling} onSubmit={submitting((typed) => tell(typed('text')))}>
        <input
          name="text"
          aria-label="What comes of it?"
          placeholder="What comes of it?"
          defaultValue={outcome ?? ''}
          maxLength={MAX_WRITING_LENGTH}
          autoComplete="off"
          enterKeyHint="send"
        />
        <Button type="submit" off={busy}>
          Tell
        </Button>
        <Failure message={failure} />
      </form>
    )
  }
  return (
    (outcome || tells) && (
      <p className={styles.outcome}>
        <bdi>{outcome}</bdi>{' '}
        {tells && (
          <Button look="quiet small" onClick={() => setWriting(true)}>
            {outcome ? 'Reword' : 'Say what comes of it'}
          </Button>
        )}
      </p>
    )
  )
}

export function Spell(props: RequestProps<'spell'>) {
  const { declared, intent, advice, faces, told, status } = props.entry
  return (
    <Card {...props}>
      <p className={styles.deed}>{declared}</p>
      {intent && (
        <p className={styles.intent}>
          “<bdi>{intent}</bdi>”
        </p>
      )}
      {advice && <p className="soft">{advice}</p>}
      <Faces faces={faces} />
      {told && <p>{told}</p>}
      {(status === 'settled' || status === 'refused') && <Outcome {...props} />}
    </Card>
  )
}

const FATES = { settled: 'Accepted', refused: 'Declined', lapsed: 'Lapsed', waiting: null }

export function Proposal(props: RequestProps<'proposal'>) {
  const { author, name, changes, reason, status } = props.entry
  return (
    <Card {...props}>
      <p className={styles.deed}>
        <bdi>{author?.name}</bdi> proposes a change to <bdi>{name}</bdi>.{' '}
        {FATES[status] && <span className="badge">{FATES[status]}</span>}
      </p>
      {reason && (
        <p className={styles.intent}>
          “<bdi>{reason}</bdi>”
        </p>
      )}
      <p className={styles.changes}>{changes.join('\n')}</p>
    </Card>
  )
}
