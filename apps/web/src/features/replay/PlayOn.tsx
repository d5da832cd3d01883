import type { View } from '@wandplay/protocol'
import type { Ending } from '@wandplay/rules'
import { useId } from 'react'
import { server } from '../../data/server.ts'
import { useHosting } from '../../data/useHosting.ts'
import { FLAGSHIP } from '../../disciplines/registry.ts'
import { namesOf } from '../../match/seats.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import styles from './Replay.module.css'

/** These leave nothing to play for after the last round. */
const DECISIVE: readonly Ending[] = ['stun', 'prestige', 'disgrace']

/** Starts practice against the Archmage from where a finished duel stands, `shown` rounds in. */
export function PlayOn({ view, shown }: { view: View; shown: number }) {
  const { id, discipline, table, result, rounds, seat } = view
  const { enter, busy, failure } = useHosting()
  const terms = useId()
  if (discipline !== FLAGSHIP.id || table || !result || result.by === 'abort') return null

  const after = Math.min(shown, rounds.length - Number(DECISIVE.includes(result.by)))
  const input = { params: { id }, body: { after, seat: seat ?? 0 } }
  const playOn = () => enter(() => server.call('POST /api/matches/:id/variations', input))
  return (
    <div className={styles.playOn}>
      <Button off={busy} aria-describedby={terms} onClick={playOn}>
        Play on from here
      </Button>
      <small id={terms} className="soft">
        {after > 0 ? `After round ${after}` : 'From the opening'},{' '}
        {seat === null && `as ${namesOf(view)[0]} `}against the Archmage
      </small>
      <Failure message={failure} />
    </div>
  )
}
