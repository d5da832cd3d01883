import type { Tournament } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { roundsToMeetAll } from '@wandplay/rules/tournament'
import clsx from 'clsx'
import { type ReactNode, useState } from 'react'
import { server } from '../../data/server.ts'
import { useAct } from '../../data/useAct.ts'
import { showTournament } from '../../data/useTournament.ts'
import { Button } from '../../ui/Button.tsx'

import { Confirm } from '../../ui/Confirm.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { CorrectDialog, correctable, EditDialog, ExtendDialog } from './OrganiserDialogs.tsx'
import styles from './TournamentPage.module.css'

const AT_THE_START = {
  knockout: 'Signing up closes, and the first duels begin ten seconds later.',
  swiss: 'The first duels begin ten seconds later. Latecomers can enter for later rounds.',
  league: 'Signing up closes, and the first round opens at once.',
}

const DIALOGS = { edit: EditDialog, extend: ExtendDialog, correct: CorrectDialog }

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
  const rounds = obstacle ? roundsToMeetAll(entrantCount) : undefined
  return (
    <Confirm
      verb={rounds ? `Start with ${counted(rounds, 'round')}` : 'Start now'}
      look="primary"
      question={`Start with ${entrantCount} entrants?`}
      onConfirm={() =>
        server.tournaments.act(tournament.id, 'start', { rounds }).then(showTournament)
      }
    >
      {AT_THE_START[tournament.format]}
    </Confirm>
  )
}

interface OrganiserProps {
  tournament: Tournament
  title: string
  children?: ReactNode
}

/** All that its organiser can do to a tournament as it stands. */
export function Organiser({ tournament, title, children }: OrganiserProps) {
  const { id, status, obstacle, paused, deadline } = tournament
  const [asked, ask] = useState<keyof typeof DIALOGS | null>(null)
  const { act, busy, failure } = useAct()
  const Dialog = asked && DIALOGS[asked]
  const unfinished = status === 'open' || status === 'running'
  const corrects = status !== 'cancelled' && correctable(tournament).length > 0
  if (!unfinished && !corrects) return null

  const opening = (dialog: keyof typeof DIALOGS, verb: string) => (
    <Button aria-haspopup="dialog" onClick={() => ask(dialog)}>
      {verb}
    </Button>
  )
  return (
    <section className={clsx('panel', styles.box)} aria-labelledby="organiser">
      <h2 id="organiser">{title}</h2>
      {children}
      {status === 'running' && !paused && (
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
        {status === 'running' && (
          <Button
            look={paused ? 'primary' : ''}
            off={busy}
            onClick={() =>
              act(() =>
                server.tournaments.act(id, paused ? 'resume' : 'pause').then(showTournament),
              )
            }
          >
            {paused ? 'Resume' : 'Pause'}
          </Button>
        )}
        {unfinished && opening('edit', 'Edit')}
        {deadline !== null && opening('extend', 'Give longer')}
        {corrects && opening('correct', 'Correct a result')}
        {unfinished && (
          <Confirm
            verb="Call it off"
            look="danger"
            question="Call off the tournament?"
            onConfirm={() => server.tournaments.act(id, 'cancel').then(showTournament)}
          >
            Its unfinished duels are called off too, and nobody wins. It cannot be opened again.
          </Confirm>
        )}
      </div>
      <Failure message={failure} />
      {Dialog && <Dialog tournament={tournament} onClose={() => ask(null)} />}
    </section>
  )
}
