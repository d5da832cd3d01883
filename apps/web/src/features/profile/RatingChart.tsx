import type { Profile } from '@wandplay/protocol'
import { type PointerEvent, useState } from 'react'
import { Link } from 'wouter'
import { replayPath } from '../../data/paths.ts'
import { dayOf } from '../../ui/dates.ts'
import styles from './RatingChart.module.css'

const STEPS = [50, 100, 200, 500]
const MOST_LINES = 4
const MARGIN = 15

/** Round ratings, from above the highest to below the lowest. */
function gridOf(low: number, high: number) {
  const step = STEPS.find((each) => high - low <= each * MOST_LINES) ?? 1000
  const top = Math.ceil((high + MARGIN) / step) * step
  const bottom = Math.floor((low - MARGIN) / step) * step
  const lines = Array.from({ length: (top - bottom) / step + 1 }, (_, line) => top - line * step)
  return { top, bottom, lines }
}

/** The rating duel by duel. A slider lies over it, so that keys and screen readers can read it too. */
export function RatingChart({ chart, peak }: Pick<Profile, 'chart' | 'peak'>) {
  const [picked, setPicked] = useState(Number.POSITIVE_INFINITY)
  const [first] = chart
  const points = first ? [{ ...first, rating: first.before }, ...chart] : []
  const last = points.length - 1
  const index = Math.min(picked, last)
  const point = points[index]
  if (!point) return <p className="soft">The line begins with the first rated duel.</p>

  const ratings = points.map(({ rating }) => rating)
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)]
  const { top, bottom, lines } = gridOf(low, high)
  const x = (at: number) => (at / last) * 100
  const y = (rating: number) => ((top - rating) / (top - bottom)) * 100
  const line = ratings.map((rating, at) => `${x(at)},${y(rating)}`).join(' ')
  const when = `${index === 0 ? 'before the duel on' : 'on'} ${dayOf(point.at)}`

  function hover({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect()
    setPicked(Math.max(0, Math.round(((clientX - left) / width) * last)))
  }

  return (
    <figure className={styles.chart}>
      <div className={styles.plot}>
        <svg role="img" aria-label={`Rating, duel by duel: lowest ${low}, highest ${high}.`}>
          {lines.map((rating) => (
            <g key={rating}>
              <line x2="100%" y1={`${y(rating)}%`} y2={`${y(rating)}%`} />
              <text x="-8" y={`${y(rating)}%`}>
                {rating}
              </text>
            </g>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={`${x(0)},100 ${line} ${x(last)},100`} />
            <polyline points={line} />
          </svg>
          <circle cx={`${x(index)}%`} cy={`${y(point.rating)}%`} r="5" />
        </svg>
        <input
          type="range"
          aria-label="Duel on the rating chart"
          aria-valuetext={`${point.rating} ${when}`}
          max={last}
          value={index}
          onChange={({ target }) => setPicked(target.valueAsNumber)}
          onPointerMove={hover}
        />
      </div>
      <figcaption>
        <span>
          <b>{point.rating}</b> {when}
          {point.match && (
            <>
              {' '}
              · <Link href={replayPath(point.match)}>See that duel</Link>
            </>
          )}
        </span>
        <i className="soft">Peak {peak}</i>
      </figcaption>
    </figure>
  )
}
