import { type InboxLine, noticePath, noticeWords } from '@wandplay/protocol'
import { useEffect, useState } from 'react'
import { Link } from 'wouter'
import { listingOf } from '../../disciplines/registry.ts'
import { Emblem } from '../../match/Emblem.tsx'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { ageOf } from '../../ui/dates.ts'
import { Failure } from '../../ui/Failure.tsx'
import styles from './InboxSheet.module.css'
import { PushSwitch } from './PushSwitch.tsx'
import { markRead, useInbox } from './useInbox.ts'

const CUP =
  'M7 4H13V9A3 3 0 0 1 7 9ZM7 5H4.5Q4.5 9 7 9M13 5H15.5Q15.5 9 13 9M10 12V15M7.5 15.5H12.5'
const LETTER = 'M4 6H16V14H4ZM4 6 10 11 16 6'

function Mark({ duel, tournament, season }: InboxLine) {
  const listing = duel && listingOf(duel.discipline)
  if (listing) return <Emblem listing={listing} />
  return (
    <svg className={styles.mark} viewBox="0 0 20 20" aria-hidden="true">
      <path d={tournament || season ? CUP : LETTER} />
    </svg>
  )
}

function Line({ line, isNew, onGo }: { line: InboxLine; isNew: boolean; onGo(): void }) {
  const [title, detail] = noticeWords(line)
  const path = noticePath(line)
  const content = (
    <>
      <Mark {...line} />
      <span>
        {isNew && <span className="visually-hidden">New: </span>}
        {title}
        <small>{[detail, ageOf(line.at)].filter(Boolean).join(' · ')}</small>
      </span>
    </>
  )
  return (
    <li data-new={isNew}>
      {path ? (
        <Link href={path} onClick={onGo}>
          {content}
        </Link>
      ) : (
        <div>{content}</div>
      )}
    </li>
  )
}

/** Opening it reads everything. What was new stays marked until it is closed. */
export default function InboxSheet({ onClose }: { onClose(): void }) {
  const [page, setPage] = useState(1)
  const [wasNew, setWasNew] = useState<string[]>([])
  const { data, error } = useInbox(page)

  useEffect(() => {
    const [newest] = data?.notices ?? []
    if (!data?.unread || !newest) return
    setWasNew((ids) => [...ids, ...data.notices.flatMap(({ id, read }) => (read ? [] : id))])
    const read = () => document.hidden || markRead(newest, true)
    read()
    document.addEventListener('visibilitychange', read)
    return () => document.removeEventListener('visibilitychange', read)
  }, [data])

  return (
    <Dialog title="Inbox" onClose={onClose}>
      <Button look="quiet small" className={styles.close} onClick={onClose}>
        Close
      </Button>
      <Failure message={error?.message} />
      {data?.notices.length === 0 && (
        <p className={styles.empty}>
          Nothing yet. Challenges, turns and results that come while you are away will wait here.
        </p>
      )}
      <ol className={styles.lines}>
        {data?.notices.map((line) => (
          <Line key={line.id} line={line} isNew={wasNew.includes(line.id)} onGo={onClose} />
        ))}
      </ol>
      <div className={styles.ways}>
        <Link href="/history" onClick={onClose}>
          Your past duels
        </Link>
        {page > 1 && <Button onClick={() => setPage(page - 1)}>Newer</Button>}
        {data?.more && <Button onClick={() => setPage(page + 1)}>Older</Button>}
      </div>
      <PushSwitch />
    </Dialog>
  )
}
