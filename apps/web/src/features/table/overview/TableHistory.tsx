import type { Table } from '@wandplay/protocol'
import { describeResult } from '@wandplay/rules'
import clsx from 'clsx'
import { Link } from 'wouter'
import { replayPath } from '../../../data/paths.ts'
import { listingOf } from '../../../disciplines/registry.ts'
import { listNames } from '../../../match/seats.ts'
import { teamsOf } from '../../../match/sides.ts'
import { dayOf } from '../../../ui/dates.ts'
import { AccountLinks } from './AccountLinks.tsx'
import styles from './Table.module.css'

function entriesOf({ notes, encounters, role }: Table) {
  const noted = notes.map(({ id, at, text, private: secret }) => ({
    at,
    entry: (
      <li key={id}>
        {text} {secret && <span className="badge">Only you</span>}
      </li>
    ),
  }))
  const fought = encounters.map(({ id, at, discipline, names, sides, result }) => ({
    at,
    entry: result && (
      <li key={id}>
        <span className="eyebrow">
          {listingOf(discipline)?.title} · {dayOf(at)}
        </span>
        <b>
          {teamsOf(sides)
            .map(({ seats }) => listNames(names, seats))
            .join(' against ')}
        </b>
        {describeResult(result, names, sides)}
        <div className={styles.links}>
          <Link href={replayPath(id)}>Replay</Link>
          <AccountLinks id={id} toReferee={role === 'referee'} />
        </div>
      </li>
    ),
  }))
  return [...noted, ...fought]
    .sort((one, other) => other.at.localeCompare(one.at))
    .flatMap(({ entry }) => entry ?? [])
}

/** Past encounters and what happened between them, the latest first. */
export function TableHistory({ table }: { table: Table }) {
  const entries = entriesOf(table)
  return (
    <section className={clsx('parchment', styles.history)} aria-label="The story so far">
      <h2>The story so far</h2>
      {entries.length === 0 ? (
        <p className="soft">Encounters, rests and interludes are written here.</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ol reversed tabIndex={0} aria-label="Entries, the latest first">
          {entries}
        </ol>
      )}
    </section>
  )
}
