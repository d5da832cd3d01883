import type { Tournament } from '@wandplay/protocol'
import { counted } from '@wandplay/rules'
import { Suspense, use } from 'react'
import { Link } from 'wouter'
import { guidePath } from '../../data/paths.ts'
import { roundLength } from '../../match/durations.ts'
import styles from '../../match/MatchTerms.module.css'
import type { Listing } from '../../match/screen.ts'
import { Term } from '../../match/Term.tsx'
import { FORMAT_TITLES, tellMinutes } from './wording.ts'

/** Entrants take each seat in turn. */
export const SEAT_NAMES = ['First seat', 'Second seat']

const FORMAT_NOTES = {
  knockout: 'Whoever loses a pairing is out.',
  swiss:
    'All play every round, against others on their points. Latecomers can enter before the last round.',
  league: 'Everyone meets everyone.',
}

interface TermsProps {
  tournament: Tournament
  listing: Listing
}

function DisciplineTerms({ tournament, listing }: TermsProps) {
  const screen = use(listing.screen())
  return <screen.Terms view={tournament} names={SEAT_NAMES} />
}

export function TournamentTerms({ tournament, listing }: TermsProps) {
  const { format, roundCount, bestOf, clock, perks, listed, admitsBots } = tournament
  const { roundMinutes, double, rated } = tournament
  return (
    <div className={styles.terms}>
      <dl>
        <Term name="Format">
          {FORMAT_TITLES[format]}
          {roundCount !== null && `, ${counted(roundCount, 'round')}`}
          <small>{double ? 'Everyone meets everyone twice.' : FORMAT_NOTES[format]}</small>
        </Term>
        {roundMinutes ? (
          <Term name="Rounds">
            {tellMinutes(roundMinutes)} each
            <small>
              Play live, or a move at a time. At the deadline, an unfinished duel is lost by whoever
              kept the other waiting longer.
            </small>
          </Term>
        ) : (
          <>
            <Term name="Each pairing">
              {bestOf > 1 ? `Best of ${bestOf}, changing seats` : 'One duel'}
            </Term>
            <Term name="Clock">{roundLength(clock)} for each move</Term>
          </>
        )}
        <Suspense>
          <DisciplineTerms tournament={tournament} listing={listing} />
        </Suspense>
        {perks && <Term name="Perks">Entrants bring their earned ranks and gear</Term>}
        {admitsBots && <Term name="Bots">May enter</Term>}
        <Term name="Stakes">
          {rated ? 'Rated' : 'Unrated'},{' '}
          {listed ? 'for a trophy' : 'and by link only, so with no trophy'}
        </Term>
      </dl>
      <Link href={guidePath(listing.id)}>Read the rules</Link>
    </div>
  )
}
