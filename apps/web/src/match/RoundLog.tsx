import type { View } from '@wandplay/protocol'
import clsx from 'clsx'
import { Die } from '../scene/Die.tsx'
import { Fold } from '../ui/Fold.tsx'
import { rulingsAt, type ShownMatch, tellRound } from './narration.ts'
import styles from './RoundLog.module.css'
import { SeatMark } from './SeatMark.tsx'
import { isCrowd } from './seats.ts'

/** A crowded round throws dice by the hundred, so they are drawn only when asked for. */
const DICE_IN_SIGHT = 12

interface LogProps extends ShownMatch {
  /** Makes each entry a way to its round. */
  onPick?: ((round: number) => void) | undefined
}

function Entry({ played, onPick, ...told }: LogProps & { played: View['rounds'][number] }) {
  const { screen, view, names } = told
  const crowd = isCrowd(view)
  const Thrown = screen.Die ?? Die
  // In a crowd the fallen send nothing, and the story below tells who missed a round.
  const moves = played.moves.map(
    (move, seat) =>
      !(crowd && move === null) && (
        // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its index
        <span key={seat}>
          {crowd ? <SeatMark view={view} seat={seat} /> : seat > 0 && <i> vs </i>}
          <span className="visually-hidden">{names[seat]}: </span>
          {move === null ? <i>no move</i> : <screen.PlayedMove move={move} names={names} />}
        </span>
      ),
  )
  const dice = played.dice.map((roll, order) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a played round never changes
    <span key={order} className={clsx(roll.typed && styles.typed)}>
      <Thrown {...roll} />
    </span>
  ))
  const typed = played.dice.filter((roll) => roll.typed).length
  const undone = view.table && view.rounds.some(({ takesBack }) => takesBack === played.round)
  const deeds = crowd ? played.events.map((event) => screen.narrate(event, names).join(' ')) : []
  const paragraphs = deeds.some(Boolean) ? deeds.filter(Boolean) : [tellRound(told, played)]
  return (
    <li className={clsx(styles.entry, undone && styles.undone)}>
      {onPick ? (
        <button
          type="button"
          className={styles.number}
          aria-label={`Go to round ${played.round}`}
          onClick={() => onPick(played.round)}
        >
          {played.round}
        </button>
      ) : (
        <span className={styles.number}>
          <span className="visually-hidden">Round </span>
          {played.round}
        </span>
      )}
      <div className={styles.moves}>
        <span className={clsx(crowd && styles.crowd)}>{moves}</span>
        {dice.length > DICE_IN_SIGHT ? (
          <Fold title={`${dice.length} dice`} className={styles.folded}>
            <span className={styles.dice}>{dice}</span>
          </Fold>
        ) : (
          <span className={styles.dice}>{dice}</span>
        )}
      </div>
      {(undone || typed > 0) && (
        <div className={styles.marks}>
          {undone && <span className="badge">Taken back</span>}{' '}
          {typed > 0 && <span className="badge">Real dice: {typed}</span>}
        </div>
      )}
      {paragraphs.map((text, order) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a played round never changes
        <p key={order}>{text}</p>
      ))}
    </li>
  )
}

const rulingEntries = (view: View, round: number) =>
  rulingsAt(view, round).map(({ position, text, private: secret }) => (
    <li key={`ruling ${position}`} className={styles.ruling}>
      {text} {secret && <span className="badge">Only you</span>}
    </li>
  ))

/** Every round so far, the latest first. */
export function RoundLog(told: LogProps) {
  const { view } = told
  const { rounds, result } = view
  // A round that was spent on a take-back is told by its ruling.
  const entries = [
    ...rounds.flatMap((played) => [
      ...rulingEntries(view, played.round),
      ...(played.takesBack ? [] : [<Entry key={played.round} played={played} {...told} />]),
    ]),
    ...rulingEntries(view, rounds.length + 1),
  ]
  return (
    <section className={clsx('parchment', styles.log)} aria-label="Round log">
      <h2>Round log</h2>
      {told.screen.closesLog?.(view) ? (
        <p className={styles.blank}>It opens when the duel is over.</p>
      ) : entries.length === 0 ? (
        <p className={styles.blank}>
          {result ? 'No round was played.' : 'The ink is ready. Each reveal is written here.'}
        </p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ol reversed tabIndex={0} aria-label="Rounds, the latest first">
          {entries.toReversed()}
        </ol>
      )}
    </section>
  )
}
