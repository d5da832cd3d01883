import type { Insights } from '@wandplay/protocol'
import { KINDS, MOVE_TITLES, MOVES } from '@wandplay/rules/wizardly'
import { type CSSProperties, useState } from 'react'
import { Segmented } from '../../ui/Segmented.tsx'
import styles from './Insights.module.css'
import { sum } from './Shares.tsx'

const CUES = {
  replies: { title: 'To the foe’s move', caption: 'After the foe made the move on the left' },
  sequels: { title: 'To one’s own', caption: 'After making the move on the left' },
}

/** What came next after each move. Counts, since a share of two or three would mislead. */
export function Replies({ insights }: { insights: Insights }) {
  const [cue, setCue] = useState<keyof typeof CUES>('replies')
  return (
    <div className={styles.wide}>
      <h3>Replies</h3>
      <Segmented
        label="Replies to"
        options={['replies', 'sequels'] as const}
        value={cue}
        onChange={setCue}
      >
        {(option) => CUES[option].title}
      </Segmented>
      <table className={styles.grid}>
        <caption>{CUES[cue].caption}, how many times each move came next.</caption>
        <thead>
          <tr>
            <td />
            {MOVES.map((move) => (
              <th key={move} scope="col" className={KINDS[move]}>
                {MOVE_TITLES[move]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {MOVES.map((before) => {
            const counts = insights[cue][before]
            // One more than there were, so that a single move is not the darkest.
            const shadeOf = (count: number) =>
              ({ '--share': count / (sum(counts) + 1) }) as CSSProperties
            return (
              <tr key={before}>
                <th scope="row" className={KINDS[before]}>
                  {MOVE_TITLES[before]}
                </th>
                {MOVES.map((move) => (
                  <td key={move} style={shadeOf(counts[move])}>
                    {counts[move] || '–'}
                  </td>
                ))}
              </tr>
            )
          })}
        </tbody>
      </table>
    </div>
  )
}
