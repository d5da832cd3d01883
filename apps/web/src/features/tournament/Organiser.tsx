import type { Tournament } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { mostSwissRounds } from '@wandplay/rules/tournament'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { server } from '../../data/server.ts'
import { showTournament } from '../../data/useTournament.ts'
import { Button } from '../../ui/Button.tsx'

import { Confirm } from '../../ui/Confirm.tsx'
import styles from './TournamentPage.module.css'

function Start({ tournament }: { tournament: Tournament }) {
  const { obstacle, entrantCount } = tournament
  if (entrantCount < 2) {
    return (
      <Button look="" off aria-describedby="obstacle">
        Start now
      </Button>
    )
  }
  // With enough entrants, all that can stand in the way is too many rounds.
  const rounds = obstacle ? mostSwissRounds(entrantCount) : undefined
  return (
    <Confirm
      verb={rounds ? `Start with ${counted(rounds, 'round')}` : 'Start now'}
      look="primary"
      question={`Start with ${entrantCount} entrants?`}
      onConfirm={() =>
        server.tournaments.act(tournament.id, 'start', { rounds }).then(showTournament)
      }
    >
      Signing up closes, and the first duels begin ten seconds later.
    </Confirm>
  )
}

interface OrganiserProps {
  tournament: Tournament
  title: string
  children?: ReactNode
}

/** Starting a tournament, and calling it off. */
export function Organiser({ tournament, title, children }: OrganiserProps) {
  const { status, obstacle } = tournament
  return (
    <section className={clsx('panel', styles.box)} aria-labelledby="organiser">
      <h2 id="organiser">{title}</h2>
      {children}
      {status === 'running' && (
        <p className={styles.aside}>
          The rounds run themselves. To remove someone, open the entrants below.
        </p>
      )}
      {status === 'open' && obstacle && (
        <p id="obstacle" className="notice">
          <b>It cannot start yet.</b> {obstacle}
        </p>
      )}
      <div className={styles.buttons}>
        {status === 'open' && <Start tournament={tournament} />}
        <Confirm
          verb="Call it off"
          look="danger"
          question="Call off the tournament?"
          onConfirm={() => server.tournaments.act(tournament.id, 'cancel').then(showTournament)}
        >
          No more duels begin, and nobody wins. It cannot be opened again.
        </Confirm>
      </div>
    </section>
  )
}
