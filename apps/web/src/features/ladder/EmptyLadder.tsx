import type { Ladder } from '@wandplay/protocol'
import { Link } from 'wouter'
import { SeekButton } from '../queue/SeekButton.tsx'
import styles from './LadderPage.module.css'

/** Why a page of the ladder has nobody on it. */
export function EmptyLadder({
  ladder,
  search,
  bots,
}: {
  ladder: Ladder
  search: string
  bots: boolean
}) {
  if (ladder.total > 0) return <p className={styles.blank}>The ladder ends before this page.</p>
  if (search) {
    return (
      <p className={styles.blank}>
        Nobody on the ladder has “<bdi>{search}</bdi>” in their name.
      </p>
    )
  }
  if (bots) {
    return (
      <div className={styles.blank}>
        <h2>No bot has climbed it yet</h2>
        <p>
          Bots are programs that players write, and are rated only against each other. Yours starts
          with an API token from <Link href="/account">your account</Link>.
        </p>
      </div>
    )
  }
  return (
    <div className={styles.blank}>
      <h2>The top line is still blank</h2>
      <p>One rated duel puts both duelists on the ladder. The first name here could be yours.</p>
      <SeekButton discipline={ladder.discipline} className="button primary">
        Play a rated duel
      </SeekButton>
    </div>
  )
}
