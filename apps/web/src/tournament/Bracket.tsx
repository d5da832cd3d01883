import type { Tournament } from '@wandplay/protocol'
import type { Series } from '@wandplay/rules/tournament'
import { useState } from 'react'
import { Action } from '../app/Action.tsx'
import { useMedia } from '../app/useMedia.ts'
import { range } from '../scene/geometry.ts'
import styles from './Bracket.module.css'
import { SeriesCard } from './SeriesCard.tsx'
import { stageOf } from './wording.ts'

/** A round that is not paired yet, with those who are already through to it. */
function roundToCome({ rounds }: Tournament, round: number, roundCount: number): Series[] {
  const winnerOf = (place: number) => rounds[round - 1]?.[place]?.verdict?.winner ?? null
  return range(2 ** (roundCount - round - 1)).map((place) => ({
    entrants: [winnerOf(2 * place), winnerOf(2 * place + 1)],
    duels: [],
    verdict: null,
    nextAt: null,
  }))
}

/** As many rounds side by side as the screen has room for, from the one being played. */
export function Bracket({ tournament, you }: { tournament: Tournament; you: number | null }) {
  const { rounds } = tournament
  const roundCount = tournament.roundCount ?? rounds.length
  const width = Math.min(roundCount, useMedia('(width >= 44rem)') ? 4 : 2)
  const [chosen, choose] = useState<number | null>(null)
  const latest = roundCount - width
  const first = Math.min(chosen ?? rounds.length - 1, latest)
  return (
    <section aria-labelledby="bracket">
      <header className={styles.heading}>
        <h2 id="bracket">Bracket</h2>
        {latest > 0 && (
          <>
            <Action off={first === 0} onClick={() => choose(first - 1)}>
              ‹ Earlier
            </Action>
            <Action off={first === latest} onClick={() => choose(first + 1)}>
              Later ›
            </Action>
          </>
        )}
      </header>
      <div className={styles.bracket}>
        {range(width).map((column) => {
          const round = first + column
          const paired = rounds[round]
          return (
            <div key={round} className={styles.round}>
              <h3 className="eyebrow">{stageOf(round, roundCount)}</h3>
              <ol>
                {(paired ?? roundToCome(tournament, round, roundCount)).map((series, place) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: a place is its index
                  <li key={place}>
                    <SeriesCard {...{ tournament, series, you }} awaited={!paired} />
                  </li>
                ))}
              </ol>
            </div>
          )
        })}
      </div>
    </section>
  )
}
