import type { Tournament } from '@wandplay/protocol'
import { signed } from '@wandplay/rules'
import clsx from 'clsx'
import { useState } from 'react'
import { Term } from '../../match/Term.tsx'
import { WithPortrait } from '../../scene/Portrait.tsx'
import { Button } from '../../ui/Button.tsx'

import { PlayerLink } from '../../ui/PlayerLink.tsx'
import styles from './Swiss.module.css'
import { halves } from './wording.ts'

/** So that the round's duels stay in reach below a long table. */
const LEADERS = 12

export function Standings({ tournament, you }: { tournament: Tournament; you: number | null }) {
  const { standings, entrants } = tournament
  const swiss = tournament.format === 'swiss'
  const [whole, setWhole] = useState(false)
  const shown = standings.filter(({ seed }, row) => whole || row < LEADERS || seed === you)
  return (
    <section className={clsx('parchment', styles.standings)} aria-labelledby="standings">
      <h2 id="standings">Standings</h2>
      <table>
        <thead>
          <tr>
            <th aria-label="Place">#</th>
            <th>Entrant</th>
            <th aria-label="Points">Pts</th>
            <th aria-label="Points by play">Play</th>
            {swiss && <th aria-label="Buchholz">Bh</th>}
            <th aria-label="Sonneborn-Berger">SB</th>
            <th aria-label="Margin">+/−</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ seed, place, points, fought, buchholz, berger, margin }) => (
            <tr key={seed} aria-current={seed === you || undefined}>
              <td>{place}</td>
              <th scope="row">
                {entrants[seed] && (
                  <WithPortrait of={entrants[seed].player}>
                    <PlayerLink player={entrants[seed].player} />{' '}
                    <i className="soft">{entrants[seed].left}</i>
                  </WithPortrait>
                )}
              </th>
              <td>
                <b>{halves(points)}</b>
              </td>
              <td>{halves(fought)}</td>
              {swiss && <td>{halves(buchholz)}</td>}
              <td>{berger}</td>
              <td>{margin ? signed(margin) : 0}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {standings.length > LEADERS && (
        <Button look="quiet small" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? 'Show the leaders' : `Show all ${standings.length}`}
        </Button>
      )}
      <details>
        <summary>Show the tie-breaks</summary>
        <p>
          A win {swiss && 'or a bye '}is a point, and a draw is half. On equal points, those who
          stayed come first. Then ties are broken by these in turn, and last by seed.
        </p>
        <dl>
          <Term name="Play">Your points from duels that were played out.</Term>
          {swiss && <Term name="Bh">Buchholz: the sum of all your opponents’ points.</Term>}
          <Term name="SB">
            Sonneborn-Berger: the points of those you beat, and half of those you drew with.
          </Term>
          <Term name="+/−">Duels won, less duels lost.</Term>
        </dl>
        <p>
          {swiss && 'A bye counts as a win over an opponent on your own points. '}At the end,
          whoever never made a move comes after all others who scored.
        </p>
      </details>
    </section>
  )
}
