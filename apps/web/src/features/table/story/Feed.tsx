import type { ChatLine, StoryEntry, Table } from '@wandplay/protocol'
import clsx from 'clsx'
import { useRef, useState } from 'react'
import { usePlayer } from '../../../data/identity.ts'
import { Failure } from '../../../ui/Failure.tsx'
import { Glimpse } from '../../chat/Glimpse.tsx'
import { Line } from '../../chat/Line.tsx'
import { Scroll } from '../../chat/Scroll.tsx'
import { Entry } from './Entry.tsx'
import styles from './Feed.module.css'
import { Tools } from './Tools.tsx'
import type { FeedState } from './useFeed.ts'

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full' })

function itemsOf(table: Table, items: (StoryEntry | ChatLine)[]) {
  let last = ''
  return items.flatMap((item) => {
    const shown =
      'kind' in item ? (
        <Entry key={`entry ${item.id}`} table={table} entry={item} />
      ) : (
        <Line key={item.id} line={item} />
      )
    const day = DAY.format(new Date(item.at))
    if (day === last || ('status' in item && item.status === 'waiting')) return shown
    last = day
    return [
      <li key={day} className={styles.day}>
        <h3>{day}</h3>
      </li>,
      shown,
    ]
  })
}

function blankWords({ role }: Table, journal: boolean) {
  if (role === 'visitor') return 'Encounters, rests and interludes are written here.'
  if (!journal) return 'The evening begins here. Talk, dice and spells go into this story.'
  return role === 'referee'
    ? 'Your recaps, handouts and private notes are kept here.'
    : 'The game master’s recaps and handouts are kept here.'
}

interface FeedProps {
  table: Table
  feed: FeedState
  /** Beside an encounter, where it has less room. */
  aside?: boolean
}

/** Talk, dice and the story as they happened, and the ways to add to them. */
export function Feed({ table, feed, aside = false }: FeedProps) {
  const { chat, journal, items, failure, showEarlier } = feed
  const panel = useRef<HTMLElement>(null)
  const [added, setAdded] = useState<number>()
  const said = chat?.latest
  const ownLine = useRef<number>(undefined)
  if (said?.author.id === usePlayer()?.id) ownLine.current = said?.id

  return (
    <section
      ref={panel}
      className={clsx(styles.feed, aside && ['panel', styles.aside])}
      aria-label={journal ? 'The journal' : 'The story so far'}
    >
      <h2 className={clsx(!aside && 'visually-hidden')}>
        {journal ? 'The journal' : 'The table’s story'}
      </h2>
      <Failure message={failure} />
      {items?.length === 0 && !aside && (
        <p className={styles.blank}>{blankWords(table, journal)}</p>
      )}
      <Scroll
        key={`${journal}`}
        className={styles.scroll}
        own={`${added} ${ownLine.current}`}
        showEarlier={showEarlier}
      >
        {itemsOf(table, items ?? [])}
      </Scroll>
      {table.role !== 'visitor' && (
        <Tools table={table} chat={chat} journal={journal} aside={aside} onAdded={setAdded} />
      )}
      {aside && said && <Glimpse key={said.id} line={said} panel={panel} />}
    </section>
  )
}
