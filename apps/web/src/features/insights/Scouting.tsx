import type { Profile } from '@wandplay/protocol'
import { Link } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { useCall } from '../../data/useCall.ts'
import { FLAGSHIP } from '../../disciplines/registry.ts'
import type { Screen } from '../../match/screen.ts'
import { Findings } from './Findings.tsx'
import { MoveCounts } from './MoveCounts.tsx'

function Report({ profile: { id, name } }: { profile: Profile }) {
  const { data, error } = useCall('GET /api/players/:name/insights', { params: { name } })
  const own = usePlayer()?.id === id
  return (
    <>
      <p className="soft">
        From listed duels only{own ? ', as a rival sees you. ' : '.'}
        {own && <Link href="/insights">See your own insights</Link>}
      </p>
      <Findings data={data} error={error} />
    </>
  )
}

/** What anyone can learn from a player's listed duels. */
export const Scouting = ({ profile, screen }: { profile: Profile; screen: Screen }) => (
  <section className="parchment" aria-labelledby="scouting">
    <h2 id="scouting">Scouting</h2>
    {profile.discipline === FLAGSHIP.id ? (
      <Report profile={profile} />
    ) : (
      <MoveCounts habits={profile.habits} screen={screen} />
    )}
  </section>
)
