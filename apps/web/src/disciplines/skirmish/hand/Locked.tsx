import type { MovesProps } from '../../../match/screen.ts'
import styles from './Hand.module.css'

/** A move's fields in one order, without the empty ones. */
const written = (move: unknown) =>
  JSON.stringify(move, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  )

export const isSameMove = (one: unknown, other: unknown) => written(one) === written(other)

/** A locked move in words, for a hand that did not build it: after a reload, or in another tab. */
export function Locked({ view, seat, names, PlayedMove, move }: MovesProps & { move: unknown }) {
  const { target }: { target?: number } = Object(move)
  const aimed = target !== undefined && view.seats.length > 2
  return (
    <p className={`panel ${styles.locked}`}>
      Your move: <PlayedMove move={move} names={names} />
      {aimed && (
        <>
          , at <bdi>{target === seat ? 'yourself' : names[target]}</bdi>
        </>
      )}
    </p>
  )
}
