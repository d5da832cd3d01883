import { matchPath, type Tournament, tournamentPath } from '@wandplay/protocol'
import { Link } from 'wouter'
import { ensurePlayer, usePlayer } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { showTournament } from '../../data/useTournament.ts'
import { Button } from '../../ui/Button.tsx'

import { Confirm } from '../../ui/Confirm.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { submitting } from '../../ui/forms.ts'
import { NameField } from '../../ui/NameField.tsx'
import { hasRoundsToCome, isKnockedOut, liveDuelOf, seriesOf } from './series.ts'
import styles from './TournamentPage.module.css'

/** The viewer's way in, out, or back in. */
export function Entry({ tournament, you }: { tournament: Tournament; you: number | null }) {
  const { status, format, entrants, rated } = tournament
  const player = usePlayer()
  const { act, busy, failure } = useAct()
  const left = entrants[you ?? -1]?.left
  const series = you !== null && status === 'running' && seriesOf(tournament, you)
  const live = series && liveDuelOf(series)
  const withdraw = () => server.tournaments.act(tournament.id, 'withdraw').then(showTournament)
  const join = (name?: string) =>
    act(() =>
      ensurePlayer(name || undefined).then(() =>
        server.tournaments.act(tournament.id, 'join').then(showTournament),
      ),
    )

  function control() {
    const late = format === 'swiss' && hasRoundsToCome(tournament)
    if ((status === 'open' || late) && you === null) {
      if (rated && player?.kind !== 'account') {
        return (
          player !== undefined && (
            <Link
              href={entrancePath('signup', tournamentPath(tournament.id))}
              className="button primary"
            >
              Sign up to enter
            </Link>
          )
        )
      }
      return (
        <form className={styles.join} onSubmit={submitting((typed) => join(typed('name').trim()))}>
          {player?.kind !== 'account' && player !== undefined && (
            <NameField label="Your name (optional)" placeholder={player?.name} />
          )}
          <Button type="submit" look="primary large" off={busy}>
            {late ? 'Join for the next round' : 'Join the tournament'}
          </Button>
        </form>
      )
    }
    if (status === 'open') {
      return (
        <Button off={busy} onClick={() => act(withdraw)}>
          Withdraw
        </Button>
      )
    }
    if (status !== 'running' || you === null || left === 'removed') return null
    if (left) {
      return (
        hasRoundsToCome(tournament) && (
          <Button look="primary" off={busy} onClick={() => join()}>
            Rejoin
          </Button>
        )
      )
    }
    return (
      !isKnockedOut(tournament, you) && (
        <Confirm verb="Withdraw" question="Withdraw from the tournament?" onConfirm={withdraw}>
          You give up any pairing that you have not finished.{' '}
          {format === 'knockout' ? 'You cannot come back.' : 'You can rejoin for later rounds.'}
        </Confirm>
      )
    )
  }

  return (
    <>
      {live && (
        <Link href={matchPath(live)} className="button primary">
          Go to your duel
        </Link>
      )}
      {control()}
      <Failure message={failure} />
    </>
  )
}
