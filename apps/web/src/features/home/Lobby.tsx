import { useCall } from '../../data/useCall.ts'
import { useTurns } from '../../data/useTurns.ts'
import { Failure } from '../../ui/Failure.tsx'
import { Card } from './Card.tsx'
import { DuelList, ResultList } from './DuelList.tsx'
import styles from './Hall.module.css'

/** On a busy server the lobby is always changing. */
const PACE_MS = 5000

/** Other people's duels under way, and the latest results. */
export function Lobby() {
  const { data, error } = useCall('GET /api/lobby', {}, { live: ['lobby'], pace: PACE_MS })
  const yours = useTurns().data?.duels ?? []
  const others = data?.duels.filter(({ id }) => !yours.some((own) => own.id === id)) ?? []
  return (
    <>
      {(others.length > 0 || error) && (
        <Card title="Duels under way" more={{ href: '/tv', title: 'Duel TV' }}>
          <Failure message={error?.message} />
          <DuelList
            duels={others}
            verb="Watch"
            remark={({ live }) => live && <b className={styles.live}>live</b>}
          />
        </Card>
      )}
      {data && data.results.length > 0 && (
        <Card title="Recent results">
          <ResultList results={data.results} />
        </Card>
      )}
    </>
  )
}
