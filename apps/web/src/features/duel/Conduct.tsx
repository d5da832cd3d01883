import type { View } from '@wandplay/protocol'
import { usePlayer } from '../../data/identity.ts'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import { BlockOrReport } from '../conduct/BlockOrReport.tsx'
import styles from '../conduct/conduct.module.css'

/** Blocking or reporting a duel's other players. */
export default function Conduct({ view }: { view: View }) {
  const me = usePlayer()
  const people = view.seats.flatMap(({ player }) =>
    player && player.id !== me?.id && !['builtin', 'deleted'].includes(player.kind) ? [player] : [],
  )
  // A game master may play several seats.
  const others = [...new Map(people.map((player) => [player.id, player])).values()]
  return (
    <div className={styles.extras}>
      <ul className={styles.players}>
        {others.map((player) => (
          <li key={player.id}>
            <PlayerLink player={player} />
            <BlockOrReport {...player} />
          </li>
        ))}
      </ul>
      {others.length > 0 && me?.kind === 'guest' && (
        <small className="soft">Blocking takes an account.</small>
      )}
    </div>
  )
}
