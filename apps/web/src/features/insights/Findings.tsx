import type { WandplayError } from '@wandplay/client'
import type { Insights } from '@wandplay/protocol'
import { KINDS, MOVES } from '@wandplay/rules/wizardly'
import { MoveName } from '../../disciplines/wizardly/moves/MoveName.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { percent } from '../../ui/percent.ts'
import { counted } from '../../ui/Tally.tsx'
import { Accuracy } from './Accuracy.tsx'
import styles from './Insights.module.css'
import { Replies } from './Replies.tsx'
import { Shares, sum } from './Shares.tsx'

const NAMING = {
  moves: MOVES.map((move) => ({ move, label: <MoveName move={move} />, hue: KINDS[move] })),
}

function Reading({ insights: { reader, wanted } }: { insights: Insights }) {
  if (!reader) {
    return (
      <p>
        <b>Too few duels to tell a habit.</b> It takes {counted(wanted, 'more level duel')}, of
        three rounds or more.
      </p>
    )
  }
  const { winChance, habit } = reader
  if (!habit) {
    return (
      <p>
        <b>No habit shows.</b> Nothing in these duels stands out from chance, so a perfect reader
        would gain nothing by it.
      </p>
    )
  }
  return (
    <>
      <p className={styles.figure}>
        <b>{percent(winChance)}</b>{' '}
        <span>is what a perfect reader of these habits would win. With no habit it is 50%.</span>
      </p>
      <p>
        <b>The costliest, at {counted(Math.round(habit.cost * 100), 'point')}:</b> {habit.text}
      </p>
    </>
  )
}

interface FindingsProps {
  data: Insights | undefined
  error: WandplayError | undefined
}

/** What a player's Wizardly Duels say of them. */
export function Findings({ data, error }: FindingsProps) {
  if (error?.code === 'analysis.rated') return <p className="soft">{error.message}</p>
  if (!data)
    return error ? <Failure message={error.message} /> : <p className="soft">Studying the duels…</p>
  if (data.duels === 0) return <p className="soft">No Wizardly Duels to study yet.</p>
  return (
    <>
      <div className={styles.reading}>
        <Reading insights={data} />
      </div>
      <div className={styles.columns}>
        <Accuracy accuracy={data.accuracy} />
        <div>
          <h3>Openings</h3>
          <Shares
            caption={`The first move of ${counted(sum(data.openings), 'duel')}`}
            counts={data.openings}
            naming={NAMING}
          />
        </div>
        <Replies insights={data} />
      </div>
    </>
  )
}
