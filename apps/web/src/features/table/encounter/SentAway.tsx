import { useInbox } from '../../inbox/useInbox.ts'
import type { EncounterProps } from './encounter.ts'

/** Tells a player who is sent away in mid-fight why their moves are gone. */
export function SentAway({ view, table }: EncounterProps) {
  const told = useInbox().data?.notices.some(
    (line) => line.kind === 'dismissed' && line.table === table.id && !line.read,
  )
  if (!told || view.seat !== null) return null
  return (
    <p className="notice" role="alert">
      The game master has sent you away from this table, and plays your character now.
    </p>
  )
}
