import { signed } from '@wandplay/rules'

/** A rating, with a question mark while it is provisional. */
export function Rating({ points, provisional }: { points: number; provisional: boolean }) {
  return (
    <span className="numerals" title={provisional ? 'Provisional rating' : undefined}>
      {points}
      {provisional && (
        <span role="img" aria-label=", provisional">
          ?
        </span>
      )}
    </span>
  )
}

export const RatingChange = ({ points }: { points: number }) => (
  <b className={points < 0 ? 'bad' : points > 0 ? 'good' : undefined}>{signed(points)}</b>
)
