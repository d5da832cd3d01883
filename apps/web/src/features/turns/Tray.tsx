import { type InboxLine, isFast, noticePath } from '@wandplay/protocol'
import { lazyPart } from '../../ui/lazyPart.tsx'
import { useInbox } from '../inbox/useInbox.ts'
import styles from './Tray.module.css'
import { useTournamentCall } from './useTournamentCall.ts'
import { useTurnWatch } from './useTurnWatch.ts'

const Summons = lazyPart(() => import('./Summons.tsx'))

/** The notices behind which someone is waiting for an answer. The rest can stay under the bell. */
const isCall = ({ kind, duel }: InboxLine) =>
  kind === 'turn'
    ? duel && isFast(duel.clock)
    : ['challenged', 'seated', 'awaited', 'rematch'].includes(kind)

/** What calls a player away from the page. It has one place, so that nothing covers another. */
export default function Tray() {
  const duel = useTurnWatch()
  const leaving = useTournamentCall()
  const line = useInbox().data?.notices.find(
    (each) =>
      !each.read &&
      isCall(each) &&
      each.match !== duel?.id &&
      noticePath(each) !== location.pathname,
  )
  return (
    <aside className={styles.tray} aria-label="Notices" aria-live="polite">
      {(duel || line) && !leaving && <Summons duel={duel} line={line} />}
    </aside>
  )
}
