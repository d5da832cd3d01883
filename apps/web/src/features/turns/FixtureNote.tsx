import type { View } from '@wandplay/protocol'
import { aheadBy } from '@wandplay/rules/tournament'
import { server } from '../../data/server.ts'
import { useCall } from '../../data/useCall.ts'
import { dayAndHour, timeLeft } from '../../match/durations.ts'
import { namesOf } from '../../match/seats.ts'
import { Failure } from '../../ui/Failure.tsx'
import { useNow } from '../../ui/useNow.ts'
import styles from './SlowNote.module.css'

/** Each duel that ends in the league is news of it too. */
const PACE_MS = 3000

const tell = (ms: number) => timeLeft(ms / 1000)

/** A league fixture's deadline, and how long each has kept the other waiting. */
export function FixtureNote({ view }: { view: View }) {
  const { id, position, result, tournament } = view
  const { data, error } = useCall(
    'GET /api/matches/:id/fixture',
    { params: { id } },
    {
      version: position,
      keepPreviousData: true,
      live: result ? [] : [`tournament:${tournament?.id}`],
      pace: PACE_MS,
    },
  )
  // Only to draw again: figures that have just come need the very time.
  useNow(1000)
  if (!data) return <Failure message={error?.message} />

  const { deadline, paused, margin, counting, moved, time } = data
  const now = Math.min(server.pulse.now(), deadline)
  const totals = data.totals.map(
    (total, seat) => total + (seat === counting ? Math.max(0, now - time) : 0),
  )
  const names = namesOf(view)
  const ahead = aheadBy(totals, margin)
  const outlook = !moved
    ? 'neither scores'
    : ahead === null
      ? 'it is a draw'
      : ahead === view.seat
        ? 'you win'
        : `${names[ahead]} wins`
  const scale = Math.max(margin, ...totals)

  return (
    <>
      {!result && (
        <p>
          {paused ? (
            <>
              <b>The league is paused.</b> You can play on, but no waiting counts.
            </>
          ) : (
            <>
              <b>{tell(deadline - now)} left</b>, until {dayAndHour(deadline)}.
            </>
          )}
        </p>
      )}
      <table className={styles.totals}>
        <caption className="eyebrow">Kept the other waiting</caption>
        <tbody>
          {totals.map((total, seat) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its index
            <tr key={seat} data-counting={seat === counting}>
              <th scope="row">
                <bdi>{seat === view.seat ? 'You' : names[seat]}</bdi>
              </th>
              <td aria-hidden="true">
                <span style={{ width: `${(100 * total) / scale}%` }} />
              </td>
              <td>
                {tell(total)}
                {seat === counting && <span className="visually-hidden">, and counting</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!result && (
        <p>
          If the deadline came now, <b>{outlook}</b>.
        </p>
      )}
      <p className={styles.aside}>
        At the deadline, whoever kept the other waiting longer loses, if the gap is over{' '}
        {tell(margin)}. Such a result gives league points, but no rating.
      </p>
    </>
  )
}
