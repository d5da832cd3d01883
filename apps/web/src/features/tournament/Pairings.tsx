import type { Tournament } from '@wandplay/protocol'
import { pairLeague, type Series } from '@wandplay/rules/tournament'
import { useState } from 'react'
import { Button } from '../../ui/Button.tsx'
import heading from './Bracket.module.css'
import { SeriesCard } from './SeriesCard.tsx'
import styles from './Swiss.module.css'

const fixturesToCome = ({ entrantCount }: Tournament, round: number): Series[] =>
  pairLeague(entrantCount, round).map((entrants) => ({
    entrants,
    duels: [],
    verdict: null,
    nextAt: null,
  }))

/** One round of a Swiss or a league: the latest, until the viewer turns to another. */
export function Pairings({ tournament, you }: { tournament: Tournament; you: number | null }) {
  const { rounds, format, status, roundCount } = tournament
  const [chosen, choose] = useState<number | null>(null)
  const latest = rounds.length - 1
  const shown = chosen ?? latest
  // A league's later rounds are known from the start.
  const last = format === 'league' && status === 'running' ? (roundCount ?? 1) - 1 : latest
  const turnTo = (round: number) => choose(round === latest ? null : round)
  return (
    <section className={styles.pairings} aria-labelledby="pairings">
      <header className={heading.heading}>
        <h2 id="pairings">Round {shown + 1}</h2>
        {last > 0 && (
          <>
            <Button off={shown === 0} data-repeats onClick={() => turnTo(shown - 1)}>
              ‹ Earlier
            </Button>
            <Button off={shown >= last} data-repeats onClick={() => turnTo(shown + 1)}>
              Later ›
            </Button>
          </>
        )}
      </header>
      <ol>
        {(rounds[shown] ?? fixturesToCome(tournament, shown)).map((series) => (
          <li key={series.entrants.join()}>
            <SeriesCard {...{ tournament, series, you }} />
          </li>
        ))}
      </ol>
    </section>
  )
}
