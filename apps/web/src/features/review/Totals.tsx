import { counted } from '@wandplay/rules'
import clsx from 'clsx'
import { Link } from 'wouter'
import { Button } from '../../ui/Button.tsx'
import type { ReviewProps } from './props.ts'
import styles from './ReviewedDuel.module.css'
import { Swing } from './Swing.tsx'

type TotalsProps = ReviewProps & { onGoTo(shown: number): void }

function Fumbles({ review, names, seats, onGoTo }: TotalsProps) {
  const fumbles = seats.flatMap((seat) =>
    review.rounds.flatMap(({ round, choices }) => {
      const fumble = choices[seat]?.fumble
      return fumble ? { round, seat, text: fumble.text } : []
    }),
  )
  if (fumbles.length === 0) return null
  function turnTo(round: number) {
    onGoTo(round)
    scrollTo(0, 0)
  }
  return (
    <section aria-label="Fumbles">
      <h2>{counted(fumbles.length, 'fumble')}</h2>
      <ul className={styles.slips}>
        {fumbles.map(({ round, seat, text }) => (
          <li key={`${round} ${seat}`}>
            <Button onClick={() => turnTo(round)}>Round {round}</Button>
            <span>
              <bdi className="eyebrow">{names[seat]}</bdi>
              <br />
              {text}
            </span>
          </li>
        ))}
      </ul>
    </section>
  )
}

/** The whole duel: how much was judgement and how much luck, and what each duelist gave away. */
export function Totals(props: TotalsProps) {
  const { view, review, names, seats } = props
  const [own, foe] = seats
  const { cost = 0, guess = 0, dice = 0 } = review.seats[own] ?? {}
  const sign = own ? -1 : 1
  const ending = review.rounds.reduce((sum, round) => sum + round.ending, 0) * sign
  const { withdrawal } = review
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
            ...(withdrawal ? [['Resignation', withdrawal.ending * sign] as const] : []),
          ]}
        />
      </section>
      <Fumbles {...props} />
      <section aria-label="Habits">
        <h2>Most readable habit</h2>
        {seats.map((seat) => (
          <p key={seat}>
            <bdi className="eyebrow">{names[seat]}</bdi>
            <br />
            {review.seats[seat]?.habit ?? <i className="soft">None showed in this duel.</i>}
          </p>
        ))}
        {view.seat !== null && (
          <p className="row">
            <Link href="/puzzles/mistakes" className="button small">
              Your mistakes as puzzles
            </Link>
            <Link href="/insights" className="button small">
              Your insights
            </Link>
          </p>
        )}
      </section>
    </div>
  )
}
