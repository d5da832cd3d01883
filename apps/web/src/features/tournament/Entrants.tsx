import type { Tournament } from '@wandplay/protocol'
import { server } from '../../data/server.ts'
import { showTournament } from '../../data/useTournament.ts'
import { WithPortrait } from '../../scene/Portrait.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import styles from './TournamentPage.module.css'

interface EntrantsProps {
  tournament: Tournament
  you: number | null
  /** Whether the viewer may remove them. */
  inCharge: boolean
}

export function Entrants({ tournament, you, inCharge }: EntrantsProps) {
  const { entrants, status } = tournament
  if (entrants.length === 0) return <p className="soft">Nobody has signed up.</p>
  return (
    <ol className={styles.entrants}>
      {entrants.map(({ player, rating, left }, seed) => (
        <li key={player.id}>
          <WithPortrait of={player}>
            <PlayerLink player={player} /> {seed === you && <small className="badge">you</small>}{' '}
            <small className="soft">
              {rating} <i>{left}</i>
            </small>
          </WithPortrait>
          {inCharge && left !== 'removed' && seed !== you && (
            <Confirm
              verb="Remove"
              label={`Remove ${player.name}`}
              look="quiet danger small"
              question={`Remove ${player.name}?`}
              onConfirm={() =>
                server.tournaments
                  .act(tournament.id, 'remove', { player: player.id })
                  .then(showTournament)
              }
            >
              {status === 'running' && 'They lose any unfinished series, and are placed last. '}
              They cannot join this tournament again.
            </Confirm>
          )}
        </li>
      ))}
    </ol>
  )
}
