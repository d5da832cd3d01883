import { counted } from '@wandplay/rules'
import clsx from 'clsx'
import { Link, useParams } from 'wouter'
import { seriesPath } from '../../data/boards.ts'
import { useMe } from '../../data/identity.ts'
import { useTournament } from '../../data/useTournament.ts'
import { listingFor } from '../../disciplines/registry.ts'
import { Emblem } from '../../match/Emblem.tsx'
import { KitSlot } from '../../match/KitSlot.tsx'
import { OutOfDate } from '../../ui/OutOfDate.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { Chat } from '../chat/Chat.tsx'
import { Bracket } from './Bracket.tsx'
import { Entrants } from './Entrants.tsx'
import { Entry } from './Entry.tsx'
import { Log } from './Log.tsx'
import { NextStep } from './NextStep.tsx'
import { Organiser } from './Organiser.tsx'
import { Pairings } from './Pairings.tsx'
import { SignUpLink } from './SignUpLink.tsx'
import { Standings } from './Standings.tsx'
import { seedOf } from './series.ts'
import styles from './TournamentPage.module.css'
import { TournamentTerms } from './TournamentTerms.tsx'
import { Trophy } from './Trophy.tsx'
import { stageOf, tellFormat, tellStatus } from './wording.ts'

export default function TournamentPage() {
  const { id = '' } = useParams()
  const me = useMe().data
  const { data: tournament, error, mutate } = useTournament(id)
  if (!tournament && error) {
    return <Unavailable title="This tournament cannot be shown" error={error} retry={mutate} />
  }
  if (!tournament) return <Loading>Finding the tournament…</Loading>

  const { name, status, format, organiser, winner, rounds, entrantCount } = tournament
  const listing = listingFor(tournament)
  const you = seedOf(tournament, me?.player)
  const unfinished = status === 'open' || status === 'running'
  const own = me?.player?.id === organiser.id
  const runs = own || me?.admin === true
  const inCharge = unfinished && runs
  // Until the start, the link and the button are what its organiser came for.
  const gathering = own && status === 'open'
  const drawn = rounds.length > 0
  const seen = { tournament, you }

  return (
    <div className={styles.page}>
      <header className={styles.heading}>
        <Emblem listing={listing} />
        <div>
          <p className="eyebrow">
            {listing.title} · {tellFormat(tournament)}
          </p>
          <PageTitle title={name}>
            <bdi>{name}</bdi>
          </PageTitle>
          <p className="soft">
            <b className="badge">
              {status === 'running' && !tournament.paused
                ? stageOf(tournament, rounds.length - 1)
                : tellStatus(tournament)}
            </b>{' '}
            {counted(entrantCount, 'entrant')}, run by <PlayerLink player={organiser} />
          </p>
        </div>
      </header>

      <div className={styles.column}>
        {error && <OutOfDate />}
        {tournament.description && (
          <p className={styles.description} dir="auto">
            {tournament.description}
          </p>
        )}
        {gathering && (
          <Organiser tournament={tournament} title="You run this">
            <p className={styles.aside}>
              Send this link round. People sign up there, and follow it there.
            </p>
            <SignUpLink tournament={tournament} />
          </Organiser>
        )}
        <section className={clsx('panel', styles.now)} aria-label="Now">
          {winner && (
            <div className={styles.champion}>
              <Trophy />
              <p className="eyebrow">Champion</p>
              <h2>
                <PlayerLink player={winner} />
              </h2>
            </div>
          )}
          <p role="status">
            <NextStep {...seen} />
          </p>
          <Entry {...seen} />
          {(status === 'running' || gathering) && (
            <Link href={seriesPath(id)} className="button small">
              Watch the top board
            </Link>
          )}
        </section>
        {drawn && format === 'knockout' && <Bracket {...seen} />}
        {drawn && format !== 'knockout' && (
          <>
            <Standings {...seen} />
            <Pairings {...seen} />
          </>
        )}
        {!drawn && (
          <section className="parchment" aria-labelledby="entrants">
            <h2 id="entrants">Entrants</h2>
            <Entrants {...seen} inCharge={inCharge} />
          </section>
        )}
        {unfinished && you !== null && <KitSlot listing={listing} rated={!tournament.perks} />}
      </div>

      <div className={clsx(styles.column, styles.side)}>
        {runs && !gathering && (
          <Organiser tournament={tournament} title={own ? 'You run this' : 'As an administrator'} />
        )}
        {status === 'open' && !own && (
          <section className={clsx('panel', styles.box)} aria-labelledby="invite">
            <h2 id="invite">Bring others</h2>
            <SignUpLink tournament={tournament} />
          </section>
        )}
        <Chat room={`tournament:${id}`} title="Tournament talk" />
        <section className="panel" aria-labelledby="terms">
          <h2 id="terms">Terms</h2>
          <TournamentTerms tournament={tournament} listing={listing} />
        </section>
        {drawn && (
          <details className="panel">
            <summary>Entrants, by seed</summary>
            <Entrants {...seen} inCharge={inCharge} />
          </details>
        )}
        <Log tournament={tournament} />
      </div>
    </div>
  )
}
