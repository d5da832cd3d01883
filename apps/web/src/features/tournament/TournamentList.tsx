import { markedName, type TournamentSummary, tournamentPath } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { Link } from 'wouter'
import { listingOf } from '../../disciplines/registry.ts'
import { Emblem } from '../../match/Emblem.tsx'
import styles from './TournamentsPage.module.css'
import { Trophy } from './Trophy.tsx'
import { momentOf, tellFormat, tellStatus } from './wording.ts'

function Row({ tournament }: { tournament: TournamentSummary }) {
  const { id, name, status, entrantCount, startsAt, winner } = tournament
  const listing = listingOf(tournament.discipline)
  return (
    <li className={styles.row}>
      {listing && <Emblem listing={listing} />}
      <p>
        <Link href={tournamentPath(id)}>
          <bdi>{name}</bdi>
        </Link>
        <small>
          {listing?.title} · {tellFormat(tournament)} · {counted(entrantCount, 'entrant')}
          {status === 'open' && startsAt !== null && ` · ${momentOf(startsAt)}`}
        </small>
      </p>
      {winner ? (
        <span className={styles.winner}>
          <Trophy />
          <span className="visually-hidden">Won by</span> <bdi>{markedName(winner)}</bdi>
        </span>
      ) : (
        <span className="badge" data-status={status}>
          {tellStatus(tournament)}
        </span>
      )}
    </li>
  )
}

interface ListProps {
  title: string
  tournaments: TournamentSummary[]
  /** What to say if there are none. Without it, an empty list is left out. */
  empty?: string | undefined
}

export function TournamentList({ title, tournaments, empty }: ListProps) {
  if (tournaments.length === 0 && !empty) return null
  return (
    <section className="panel" aria-label={title}>
      <h2>{title}</h2>
      {tournaments.length === 0 ? (
        <p className="soft">{empty}</p>
      ) : (
        <ul>
          {tournaments.map((tournament) => (
            <Row key={tournament.id} tournament={tournament} />
          ))}
        </ul>
      )}
    </section>
  )
}
