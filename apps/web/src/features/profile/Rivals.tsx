import type { Profile } from '@wandplay/protocol'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import { Tally } from '../../ui/Tally.tsx'
import styles from './Rivals.module.css'

/** Rated and tournament results against each rival. The server lists the viewer first. */
export function Rivals({ profile, viewerId }: { profile: Profile; viewerId: string | undefined }) {
  return (
    <section className="panel" aria-labelledby="rivals">
      <h2 id="rivals">Head to head</h2>
      <p className={styles.note}>
        {profile.rivals.length > 0 ? (
          <>
            <bdi>{profile.name}</bdi>’s wins come first.
          </>
        ) : (
          'No rivals yet. Rated and tournament duels make them.'
        )}
      </p>
      <ul className={styles.rivals}>
        {profile.rivals.map((rival) => (
          <li key={rival.player.id}>
            <span>
              <i className="soft">vs </i>
              <PlayerLink player={rival.player} />
              {rival.player.id === viewerId && <small className="eyebrow"> you</small>}
            </span>
            <Tally of={rival} />
            <div className={styles.balance}>
              <span style={{ flexGrow: rival.wins }} />
              <span style={{ flexGrow: rival.draws }} />
              <span style={{ flexGrow: rival.defeats }} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  )
}
