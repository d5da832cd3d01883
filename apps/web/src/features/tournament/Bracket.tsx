import type { Tournament } from '@wandplay/protocol'
import type { Series } from '@wandplay/rules/tournament'
import { useState } from 'react'
import { range } from '../../scene/drawing/geometry.ts'
import { Button } from '../../ui/Button.tsx'

import { useMedia } from '../../ui/useMedia.ts'
import styles from './Bracket.module.css'
import { SeriesCard } from './SeriesCard.tsx'
import { stageOf } from './wording.ts'

interface BracketProps {
  tournament: Tournament
  you: number | null
}

/** A round that is not paired yet, with those who are already through to it. */
function roundToCome({ rounds, roundCount }: Tournament, round: number): Series[] {
  const winnerOf = (place: number) => rounds[round - 1]?.[place]?.verdict?.winner ?? null
  return range(2 ** ((roundCount ?? 1) - round - 1)).map((place) => ({
    entrants: [winnerOf(2 * place), winnerOf(2 * place + 1)],
    duels: [],
    verdict: null,
    nextAt: null,
  }))
}

const isBye = ({ verdict }: Series) => verdict?.by === 'bye'

const feedersOf = (before: readonly Series[] = [], place: number) =>
  before.slice(2 * place, 2 * place + 2)

/** Those with a bye in the opening round are first seen in the next. */
function Round({ tournament, you, round }: BracketProps & { round: number }) {
  const paired = tournament.rounds[round]
  const all = paired ?? roundToCome(tournament, round)
  const skipped = (series: Series) => round === 0 && isBye(series)
  // Where no series of the next round is fed by two, one row for each of those will do.
  const pairs = range(Math.floor(all.length / 2)).map((place) => feedersOf(all, place))
  const sparse = pairs.length > 0 && pairs.every((pair) => pair.some(skipped))
  const rows = sparse
    ? pairs.map((pair) => pair.find((series) => !skipped(series)))
    : all.map((series) => (skipped(series) ? undefined : series))
  return (
    <div className={styles.round} data-sparse={sparse}>
      <h3 className="eyebrow">{stageOf(tournament, round)}</h3>
      <ol>
        {rows.map((series, place) => (
          <li
            // biome-ignore lint/suspicious/noArrayIndexKey: a place is its index
            key={place}
            aria-hidden={!series}
            data-unfed={round === 1 && feedersOf(tournament.rounds[0], place).every(isBye)}
          >
            {series && <SeriesCard {...{ tournament, series, you }} awaited={!paired} />}
          </li>
        ))}
      </ol>
    </div>
  )
}

/** As many rounds side by side as the screen has room for, from the one being played. */
export function Bracket({ tournament, you }: BracketProps) {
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
            <Button off={first === 0} onClick={() => choose(first - 1)}>
              ‹ Earlier
            </Button>
            <Button off={first === latest} onClick={() => choose(first + 1)}>
              Later ›
            </Button>
          </>
        )}
      </header>
      <div className={styles.bracket}>
        {range(width).map((column) => (
          <Round key={first + column} {...{ tournament, you }} round={first + column} />
        ))}
      </div>
    </section>
  )
}
