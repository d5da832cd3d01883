import type { Tournament } from '@wandplay/protocol'
import { useState } from 'react'
import { range } from '../../scene/drawing/geometry.ts'
import { Segmented } from '../../ui/Segmented.tsx'
import { SeriesCard } from './SeriesCard.tsx'
import styles from './Swiss.module.css'

/** One round of a Swiss: the latest, until the viewer picks another. */
export function Pairings({ tournament, you }: { tournament: Tournament; you: number | null }) {
  const { rounds } = tournament
  const [chosen, choose] = useState<number | null>(null)
  const shown = chosen ?? rounds.length - 1
  return (
    <section className={styles.pairings} aria-labelledby="pairings">
      <h2 id="pairings">Round {shown + 1} pairings</h2>
      {rounds.length > 1 && (
        <Segmented
          label="Round"
          className={styles.rounds}
          options={range(rounds.length)}
          value={shown}
          onChange={(round) => choose(round === rounds.length - 1 ? null : round)}
        >
          {(round) => round + 1}
        </Segmented>
      )}
      <ol>
        {rounds[shown]?.map((series) => (
          <li key={series.entrants.join()}>
            <SeriesCard {...{ tournament, series, you }} />
          </li>
        ))}
      </ol>
    </section>
  )
}
