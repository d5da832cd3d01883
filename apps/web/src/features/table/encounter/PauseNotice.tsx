import clsx from 'clsx'
import { type ShownMatch, tellResult } from '../../../match/narration.ts'
import { SeatMark } from '../../../match/SeatMark.tsx'
import styles from './Encounter.module.css'
import type { EncounterProps } from './encounter.ts'

/** Moves that are known before their round is played. */
export function OpenMoves({
  screen,
  view,
  names,
  moves,
}: ShownMatch & { moves: readonly unknown[] }) {
  return (
    <ul className={styles.moves}>
      {moves.map(
        (move, seat) =>
          move !== null && (
            // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its index
            <li key={seat}>
              <SeatMark view={view} seat={seat} /> <bdi>{names[seat]}</bdi>:{' '}
              <screen.PlayedMove move={move} names={names} />
            </li>
          ),
      )}
    </ul>
  )
}

function reasonFor({ view, names }: ShownMatch) {
  const { paused, decided, opened } = view.refereed ?? {}
  if (decided) {
    const waiting = view.desk ? '' : ' Waiting for the game master to end the encounter.'
    return tellResult(decided, view, names) + waiting
  }
  if (paused) return 'The encounter is paused.'
  if (opened) return view.desk ? 'The moves are open to all.' : 'Waiting for the game master.'
  return null
}

/** What everyone is told while the game master holds the round up, and players of its last ruling. */
export function PauseNotice({ match: _, table, ...told }: EncounterProps) {
  const { refereed, round } = told.view
  const reason = reasonFor(told)
  const ruling = told.view.desk ? undefined : table.rulings.at(-1)
  const fresh = ruling?.round === round
  return (
    <div className={reason || fresh ? clsx('notice', styles.pause) : styles.quiet}>
      <p role="status">{reason}</p>
      {refereed?.opened && <OpenMoves {...told} moves={refereed.opened} />}
      {fresh && !reason && <p className={styles.ruling}>{ruling?.text}</p>}
    </div>
  )
}
