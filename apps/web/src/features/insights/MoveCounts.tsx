import type { Profile } from '@wandplay/protocol'
import { useState } from 'react'
import type { Screen } from '../../match/screen.ts'
import { counted } from '../../ui/Tally.tsx'
import styles from './Insights.module.css'
import { type Counts, type Naming, Shares, sum } from './Shares.tsx'

/** For a discipline whose screen does not present its moves: the most used first, as they are named. */
function plainNaming(moves: Counts): Naming {
  const byUse = Object.entries(moves).sort(([, one], [, other]) => other - one)
  return {
    moves: byUse.map(([move]) => ({
      move,
      label: <span className={styles.plain}>{move.replaceAll('-', ' ')}</span>,
    })),
  }
}

/** All that can be said in a discipline that is not solved: how often each move is made, and what follows it. */
export function MoveCounts({ habits, screen }: { habits: Profile['habits']; screen: Screen }) {
  const naming = screen.habits ?? plainNaming(habits.moves)
  const [before, setBefore] = useState(naming.telling ?? naming.moves[0]?.move ?? '')
  const sequels = habits.after[before] ?? {}
  if (sum(habits.moves) === 0) return <p className="soft">No moves to study yet.</p>
  return (
    <div className={styles.columns}>
      <div>
        <h3>Favourite moves</h3>
        <Shares
          caption={`${counted(sum(habits.moves), 'move')} in the last ${habits.duels === 1 ? 'duel' : counted(habits.duels, 'duel')}`}
          counts={habits.moves}
          naming={naming}
        />
      </div>
      <div>
        <h3>
          <label>
            What follows
            <select value={before} onChange={({ target }) => setBefore(target.value)}>
              {naming.moves.map(({ move }) => (
                <option key={move} value={move}>
                  {move.charAt(0).toUpperCase() + move.slice(1).replaceAll('-', ' ')}
                </option>
              ))}
            </select>
          </label>
        </h3>
        <Shares
          caption={sum(sequels) > 0 ? `Seen ${counted(sum(sequels), 'time')}` : 'Not seen yet'}
          counts={sequels}
          naming={naming}
        />
      </div>
    </div>
  )
}
