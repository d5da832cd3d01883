import clsx from 'clsx'
import type { ReviewProps } from './props.ts'
import styles from './ReviewedDuel.module.css'
import { Swing } from './Swing.tsx'

/** The whole duel: how much was judgement and how much luck, and what each duelist gave away. */
export function Totals({ view, review, names, seats }: ReviewProps) {
  const [own, foe] = seats
  const { cost = 0, guess = 0, dice = 0 } = review.seats[own] ?? {}
  const ending = review.rounds.reduce((sum, round) => sum + round.ending, 0) * (own ? -1 : 1)
  const whose = view.seat === own ? 'your' : `${names[own]}’s`
  return (
    <div className={clsx('panel', styles.totals)}>
      <section aria-label="Skill and luck">
        <h2>Skill or luck?</h2>
        <p className="soft">What moved {whose} chance over the whole duel, in points.</p>
        <Swing
          causes={[
            ['Own errors', -cost],
            ['Foe’s errors', review.seats[foe]?.cost ?? 0],
            ['The guess', guess],
            ['The dice', dice],
            ...(ending ? [['The ending', ending] as const] : []),
          ]}
        />
      </section>
      <section aria-label="Habits">
        <h2>Most readable habit</h2>
        {seats.map((seat) => (
          <p key={seat}>
            <bdi className="eyebrow">{names[seat]}</bdi>
            <br />
            {review.seats[seat]?.habit ?? <i className="soft">None showed in this duel.</i>}
          </p>
        ))}
      </section>
    </div>
  )
}
