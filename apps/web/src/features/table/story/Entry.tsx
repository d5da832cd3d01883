import type { EntryOf, StoryEntry, Table, Writing } from '@wandplay/protocol'
import clsx from 'clsx'
import { useState } from 'react'
import { Link } from 'wouter'
import { replayPath } from '../../../data/paths.ts'
import { server } from '../../../data/server.ts'
import { listingOf } from '../../../disciplines/registry.ts'
import { Emblem } from '../../../match/Emblem.tsx'
import { listNames } from '../../../match/seats.ts'
import { teamsOf } from '../../../match/sides.ts'
import { Button } from '../../../ui/Button.tsx'
import { Confirm } from '../../../ui/Confirm.tsx'
import { When } from '../../chat/Line.tsx'
import { AccountLinks } from './AccountLinks.tsx'
import styles from './Entry.module.css'
import { Faces, Privacy } from './Marks.tsx'
import { Proposal, Spell } from './Requests.tsx'
import { showStory } from './showStory.ts'
import { WRITING_TITLES, WritingForm } from './WritingForm.tsx'

interface EntryProps<Entry> {
  table: Table
  entry: Entry
}

function Roll({ entry }: { entry: EntryOf<'roll'> }) {
  const { author, dice, reason, total, faces, at } = entry
  return (
    <li className={styles.roll} data-private={entry.private}>
      <p>
        <b>
          <bdi>{author?.name}</bdi>
        </b>{' '}
        rolls {dice}{' '}
        {reason && (
          <i>
            · <bdi>{reason}</bdi>
          </i>
        )}{' '}
        <Faces faces={faces} />{' '}
        {entry.private && (
          <small className={styles.privacy}>
            {total === null ? 'For the game master’s eyes' : 'Only you see what it gave'}
          </small>
        )}
      </p>
      <When at={at} />
      <strong>{total === null ? '?' : `${total}`.replace('-', '−')}</strong>
    </li>
  )
}

function Page({ table, entry }: EntryProps<EntryOf<Writing['kind']>>) {
  const { kind, title, text } = entry
  const [rewriting, setRewriting] = useState(false)
  const params = { id: table.id, entry: entry.id }
  return (
    <li className={clsx(kind !== 'note' && 'parchment', styles.page)} data-kind={kind}>
      <header>
        <span className="eyebrow">{WRITING_TITLES[kind]}</span> <Privacy entry={entry} />
      </header>
      {title && <h4 dir="auto">{title}</h4>}
      <p dir="auto">{text}</p>
      {table.role === 'referee' && (
        <footer>
          <Button look="quiet small" aria-haspopup="dialog" onClick={() => setRewriting(true)}>
            Rewrite
          </Button>
          <Confirm
            verb="Tear out"
            look="quiet small"
            question="Tear this page out?"
            onConfirm={() =>
              server.call('DELETE /api/tables/:id/story/:entry', { params }).then(showStory)
            }
          >
            It goes from the journal for good, for everyone.
          </Confirm>
        </footer>
      )}
      {rewriting && <WritingForm table={table} entry={entry} onClose={() => setRewriting(false)} />}
    </li>
  )
}

function Encounter({ table, entry }: EntryProps<EntryOf<'encounter'>>) {
  const { match, discipline, names, sides, text } = entry
  const listing = listingOf(discipline)
  return (
    <li className={styles.card}>
      {listing && <Emblem listing={listing} />}
      <div>
        <span className="eyebrow">Encounter · {listing?.title}</span>
        <h4>
          {teamsOf(sides)
            .map(({ seats }) => listNames(names, seats))
            .join(' against ')}
        </h4>
        <p>{text}</p>
        <div className={styles.links}>
          <Link href={replayPath(match)}>Replay</Link>
          <AccountLinks id={match} toReferee={table.role === 'referee'} />
        </div>
      </div>
    </li>
  )
}

/** One entry of the story, as an item of a list. */
export function Entry({ table, entry }: EntryProps<StoryEntry>) {
  switch (entry.kind) {
    case 'story':
      return (
        <li className={styles.told}>
          {entry.text} <Privacy entry={entry} />
        </li>
      )
    case 'roll':
      return <Roll entry={entry} />
    case 'spell':
      return <Spell table={table} entry={entry} />
    case 'proposal':
      return <Proposal table={table} entry={entry} />
    case 'encounter':
      return <Encounter table={table} entry={entry} />
    default:
      return <Page table={table} entry={entry} />
  }
}
