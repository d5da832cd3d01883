import type { Season } from '@wandplay/protocol'
import { WithPortrait } from '../../scene/Portrait.tsx'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import { Placing, Position, Standings } from '../../ui/Standings.tsx'
import { Tally } from '../../ui/Tally.tsx'
import { Cup } from './Cup.tsx'
import styles from './seasons.module.css'
import { TROPHY_TITLES } from './wording.ts'

export const SeasonTable = ({ season }: { season: Season }) => (
  <Standings columns={['Record', 'Rating']}>
    {season.standings.map((line) => (
      <tr key={line.id} aria-current={line.id === season.own?.id || undefined}>
        <td>
          <Position of={line.position} />
        </td>
        <th scope="row">
          <WithPortrait of={line}>
            <PlayerLink player={line} />
            {line.id === season.own?.id && <small className="eyebrow"> you</small>}
            {line.position === null && (
              <Placing of={line} needs={season.minimumDuels} over={season.status === 'over'} />
            )}
          </WithPortrait>
        </th>
        <td className="soft">
          <Tally of={line} />
        </td>
        <td className={line.position === null ? 'soft' : styles.rating}>{line.rating}</td>
      </tr>
    ))}
  </Standings>
)

/** Those who won a trophy, with the champion in the middle. */
export function Podium({ season }: { season: Season }) {
  const winners = season.standings.flatMap((line) =>
    line.trophy ? { line, place: line.trophy } : [],
  )
  if (winners.length === 0) return null
  return (
    <ol className={styles.podium} aria-label="Trophies">
      {winners.map(({ line, place }) => (
        <li key={line.id}>
          <Cup place={place} />
          <span className="eyebrow">{TROPHY_TITLES[place - 1]}</span>
          <PlayerLink player={line} />
        </li>
      ))}
    </ol>
  )
}
