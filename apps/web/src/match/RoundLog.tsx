import type { View } from '@wandplay/protocol'
import clsx from 'clsx'
import { Die } from '../scene/Die.tsx'
import styles from './RoundLog.module.css'
import { type Telling, tellRound } from './telling.ts'

function Entry({ played, ...told }: Telling & { played: View['rounds'][number] }) {
  const { screen, names } = told
  const moves = played.moves.map((move, seat) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its index
    <span key={seat}>
      {seat > 0 && <i> vs </i>}
      <span className="visually-hidden">{names[seat]}: </span>
      {move === null ? <i>no move</i> : <screen.PlayedMove move={move} names={names} />}
    </span>
  ))
  const dice = played.dice.map(({ sides, value }, order) =>
    sides === 6 ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: a played round never changes
      <Die key={order} value={value} />
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: as above
      <span key={order} className="badge">
        d{sides}: {value}
      </span>
    ),
  )
  return (
    <li className={styles.entry}>
      <span className={styles.number}>
        <span className="visually-hidden">Round </span>
        {played.round}
      </span>
      <div className={styles.moves}>
        <span>{moves}</span>
        <span className={styles.dice}>{dice}</span>
      </div>
      <p>{tellRound(told, played)}</p>
    </li>
  )
}

/** Every round so far, the latest first. */
export function RoundLog(told: Telling) {
  const { rounds, result } = told.view
  return (
    <section className={clsx('parchment', styles.log)} aria-label="Round log">
      <h2>Round log</h2>
      {rounds.length === 0 ? (
        <p className={styles.blank}>
          {result ? 'No round was played.' : 'The ink is ready. Each reveal is written here.'}
        </p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ol reversed tabIndex={0} aria-label="Rounds, the latest first">
          {rounds.toReversed().map((played) => (
            <Entry key={played.round} played={played} {...told} />
          ))}
        </ol>
      )}
    </section>
  )
}
