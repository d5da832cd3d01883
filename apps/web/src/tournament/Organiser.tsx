import type { Tournament } from '@wandplay/protocol'
import { mostSwissRounds } from '@wandplay/rules/tournament'
import { Action } from '../app/Action.tsx'
import { Confirm } from '../app/Confirm.tsx'
import styles from './TournamentPage.module.css'
import { perform } from './useTournament.ts'
import { count } from './wording.ts'

function Start({ tournament }: { tournament: Tournament }) {
  const { obstacle, entrantCount } = tournament
  if (entrantCount < 2) {
    return (
      <Action look="" off aria-describedby="obstacle">
        Start now
      </Action>
    )
  }
  // With enough entrants, all that can stand in the way is too many rounds.
  const rounds = obstacle ? mostSwissRounds(entrantCount) : undefined
  return (
    <Confirm
      verb={rounds ? `Start with ${count(rounds, 'round')}` : 'Start now'}
      tone="primary"
      look=""
      question={`Start with ${entrantCount} entrants?`}
      deed={() => perform(tournament, 'start', { rounds })}
    >
      Signing up closes, and the first duels begin ten seconds later.
    </Confirm>
  )
}

export const Organiser = ({ tournament }: { tournament: Tournament }) => (
  <section className="panel" aria-labelledby="organiser">
    <h2 id="organiser">You run this</h2>
    <p className="soft">
      {tournament.status === 'open'
        ? 'Send the link round, and join if you mean to play.'
        : 'The rounds run themselves.'}
    </p>
    <div className={styles.buttons}>
      {tournament.status === 'open' && <Start tournament={tournament} />}
      <Confirm
        verb="Call it off"
        look=""
        question="Call off the tournament?"
        deed={() => perform(tournament, 'cancel')}
      >
        No more duels begin, and nobody wins. It cannot be opened again.
      </Confirm>
    </div>
  </section>
)
