import type { View } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { useCall } from '../../data/useCall.ts'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import styles from './Spectators.module.css'

/** Each arrival is news to everyone there, so a larger crowd asks less often. */
const PACE_MS = 1000
const PACE_MS_A_WATCHER = 50

/** Who is watching. Guests, and those who hide their presence, are only counted. */
export function Spectators({ view }: { view: View }) {
  const { data } = useCall(
    'GET /api/matches/:id/spectators',
    { params: { id: view.id } },
    {
      live: ['watchers'],
      pace: ({ watchers }) => PACE_MS + Math.floor(watchers / 20) * 20 * PACE_MS_A_WATCHER,
      keepPreviousData: true,
    },
  )
  if (!data || data.players.length === 0) return null
  const others = data.watchers - data.players.length
  return (
    <section className={styles.spectators} aria-label="Watching">
      <span className="eyebrow">Watching</span>
      <ul>
        {data.players.map((player) => (
          <li key={player.id}>
            <PlayerLink player={player} />
          </li>
        ))}
        {others > 0 && <li className="soft">and {counted(others, 'other')}</li>}
      </ul>
    </section>
  )
}
