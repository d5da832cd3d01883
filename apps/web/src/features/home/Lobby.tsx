import type { ReactNode } from 'react'
import { useCall } from '../../data/useCall.ts'
import { useTurns } from '../../data/useTurns.ts'
import { Failure } from '../../ui/Failure.tsx'
import { DuelList } from './DuelList.tsx'
import styles from './Lobby.module.css'
import { OwnDuels } from './OwnDuels.tsx'

/** On a busy server the lobby is always changing. */
const PACE_MS = 5000

/** The player's own duels come before `children`, and other people's after. */
export function Lobby({ children }: { children: ReactNode }) {
  const { data, error } = useCall('GET /api/lobby', {}, { live: ['lobby'], pace: PACE_MS })
  const yours = useTurns().data?.duels ?? []
  const others = data?.duels.filter(({ id }) => !yours.some((own) => own.id === id))
  return (
    <div className={styles.lobby}>
      <OwnDuels />
      {children}
      <section className="panel">
        <h2>Duels under way</h2>
        <Failure message={error?.message} />
        {!others && !error && <p className={styles.quiet}>Looking round the hall…</p>}
        {others?.length === 0 && (
          <p className={styles.quiet}>Nobody else is dueling just now. The floor is yours.</p>
        )}
        {others && others.length > 0 && <DuelList duels={others} verb="Watch" />}
      </section>
    </div>
  )
}
