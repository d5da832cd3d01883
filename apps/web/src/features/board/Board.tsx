import clsx from 'clsx'
import { Link } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { useAct } from '../../data/useAct.ts'
import { useBoard } from '../../data/useBoard.ts'
import { Failure } from '../../ui/Failure.tsx'
import styles from './Board.module.css'
import { PostingRow, SeekerRow } from './rows.tsx'

/** Beside other things, a long board would push them out of sight. */
const SHOWN_ASIDE = 5

interface BoardProps {
  /** On a page that is mostly about something else: with its heading, and only what others offer. */
  aside?: boolean
}

/** Who wants a duel, and one tap to give it to them. */
export function Board({ aside }: BoardProps) {
  const { data, error } = useBoard()
  const acting = useAct()
  const viewer = usePlayer()
  const postings = data?.challenges.filter(({ host }) => !aside || host.id !== viewer?.id)
  const rows = [
    ...(data?.seekers ?? []).map((seeker) => (
      <SeekerRow key={seeker.id} seeker={seeker} acting={acting} />
    )),
    ...(postings ?? []).map((posting) => (
      <PostingRow key={posting.id} posting={posting} acting={acting} />
    )),
  ]
  const empty = data && rows.length === 0
  const cut = aside && rows.length > SHOWN_ASIDE
  if (aside && (!data || empty) && !acting.failure) return null
  return (
    <section className={clsx('parchment', styles.board)} aria-label="The board">
      {aside && <h2>The board</h2>}
      <Failure message={acting.failure ?? error?.message} />
      {!data && !error && <p className={styles.quiet}>Reading the board…</p>}
      {empty && (
        <p className={styles.quiet}>
          Nothing is posted just now. A challenge stays here for a week, whether you are online or
          not.
        </p>
      )}
      {data && !empty && <ul className={styles.list}>{cut ? rows.slice(0, SHOWN_ASIDE) : rows}</ul>}
      <div className={styles.ways}>
        <Link href="/new?board" className={clsx('button', empty && 'primary')}>
          Post a challenge
        </Link>
        {cut && <Link href="/board">See the whole board</Link>}
      </div>
    </section>
  )
}
