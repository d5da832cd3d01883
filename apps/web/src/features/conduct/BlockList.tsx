import { useAct } from '../../data/useAct.ts'
import { useBlocks } from '../../data/useBlocks.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import styles from './conduct.module.css'

export function BlockList() {
  const { players, failure: unread, setBlocked } = useBlocks()
  const { act, failure } = useAct()
  return (
    <section aria-labelledby="blocked">
      <h2 id="blocked">Blocked players</h2>
      <p className="soft">
        {!players && !unread && 'Looking them up…'}
        {players?.length === 0 &&
          'Nobody. You can block a player from their profile, or in a duel.'}
        {Boolean(players?.length) &&
          'They cannot duel or tease you, and you do not see their lines. Tournaments may still pair you.'}
      </p>
      <ul className={styles.players}>
        {players?.map((player) => (
          <li key={player.id}>
            <PlayerLink player={player} />
            <Button
              aria-label={`Unblock ${player.name}`}
              onClick={() => act(() => setBlocked(player.id, false))}
            >
              Unblock
            </Button>
          </li>
        ))}
      </ul>
      <Failure message={failure ?? unread} />
    </section>
  )
}
