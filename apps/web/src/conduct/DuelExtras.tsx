import type { View } from '@wandplay/protocol'
import { OverlayLink } from '../overlay/OverlayLink.tsx'
import { usePlayer } from '../player/identity.ts'
import { PlayerLink } from '../player/PlayerLink.tsx'
import styles from './conduct.module.css'
import { Recourse } from './Recourse.tsx'

/** What few need beside a duel: its overlay, and recourse against its other players. */
export default function DuelExtras({ view }: { view: View }) {
  const me = usePlayer()
  const people = view.seats.flatMap(({ player }) =>
    player && player.id !== me?.id && !['builtin', 'deleted'].includes(player.kind) ? [player] : [],
  )
  // A game master may play several seats.
  const others = [...new Map(people.map((player) => [player.id, player])).values()]
  return (
    <div className={styles.extras}>
      <OverlayLink of="duel" id={view.id} />
      <ul className={styles.players}>
        {others.map((player) => (
          <li key={player.id}>
            <PlayerLink player={player} />
            <Recourse {...player} />
          </li>
        ))}
      </ul>
      {others.length > 0 && me?.kind === 'guest' && (
        <small className="soft">Blocking takes an account.</small>
      )}
    </div>
  )
}
