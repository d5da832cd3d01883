import { chanceOf } from '../../data/analysis.ts'
import { bannerOf } from '../../match/sides.ts'
import { percent } from '../../ui/percent.ts'
import type { ReplayState } from '../replay/useReplay.ts'
import { GRADES } from './figures.ts'
import styles from './Graph.module.css'
import type { ReviewProps } from './props.ts'

/** The win chance across the rounds. It is a slider too: a native one lies over it, unseen. */
export function Graph({
  review,
  names,
  seats: [own, foe],
  replay,
}: ReviewProps & { replay: ReplayState }) {
  const { withdrawal } = review
  // A resignation is one more point, straight above or below the last round's.
  const steps = [...review.rounds, ...(withdrawal ? [withdrawal] : [])]
  const chances = [review.opening, ...steps.map(({ winChance }) => winChance)].map((first) =>
    chanceOf(own, first),
  )
  const resigned = withdrawal !== null && replay.shown === replay.length
  const shown = resigned ? steps.length : replay.shown
  const title = resigned ? `Resigned after round ${replay.length}` : replay.title
  const xOf = (step: number) => Math.min(1, step / replay.length) * 100
  const yOf = (step: number) => (1 - (chances[step] ?? chances.at(-1) ?? 0)) * 100
  const at = (step: number) => ({ left: `${xOf(step)}%`, top: `${yOf(step)}%` })
  const line = chances.map((_, step) => `${xOf(step)},${yOf(step)}`).join(' ')
  const now = percent(1 - yOf(shown) / 100)
  const halves = [
    { seat: own, top: 0 },
    { seat: foe, top: 50 },
  ]
  return (
    <div className={styles.graph}>
      <p className={styles.caption} aria-hidden="true">
        <span>{title}</span>
        <span>
          <bdi>{names[own]}</bdi>’s chance <b>{now}</b>
        </span>
      </p>
      <div className={styles.frame}>
        <div className={styles.plot} aria-hidden="true">
          {/* Each half clips the same shape, so a lead takes the colour of the leader's robe. */}
          {halves.map(({ seat, top }) => (
            <svg
              key={seat}
              className={styles.half}
              viewBox={`0 ${top} 100 50`}
              preserveAspectRatio="none"
              aria-hidden="true"
            >
              <polygon
                points={`0,50 ${line} ${xOf(chances.length - 1)},50`}
                fill={bannerOf(seat).colour}
              />
            </svg>
          ))}
          <svg
            className={styles.line}
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <polyline points={line} />
          </svg>
          {halves.map(({ seat, top }) => (
            <span key={seat} className={styles.leader} style={top ? { bottom: 0 } : { top: 0 }}>
              <bdi>{names[seat]}</bdi> ahead
            </span>
          ))}
          <span className={styles.cursor} style={{ left: at(replay.shown).left }} />
          {review.rounds.map(({ round, choices }, index) => {
            const grade = choices[own]?.grade ?? 'best'
            const turned = round === review.turningPoint?.round
            return (
              (turned || grade !== 'best') && (
                <span
                  key={round}
                  className={styles.mark}
                  style={at(index + 1)}
                  data-grade={grade}
                  data-turned={turned}
                >
                  {choices[own]?.fumble ? '×' : GRADES[grade].mark}
                </span>
              )
            )
          })}
          {withdrawal && (
            <svg
              className={styles.flag}
              style={at(steps.length)}
              viewBox="0 0 16 16"
              aria-hidden="true"
            >
              <path d="M13 15V2H3L6 5.5 3 9H13" />
            </svg>
          )}
          {!resigned && <span className={styles.bead} style={at(shown)} />}
        </div>
        <input
          type="range"
          aria-label="Win chance by round"
          aria-valuetext={`${title}: ${names[own]} ${now}`}
          max={replay.length}
          value={replay.shown}
          onChange={({ target }) => replay.goTo(target.valueAsNumber)}
        />
      </div>
    </div>
  )
}
