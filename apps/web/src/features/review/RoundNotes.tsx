import type { ReviewedChoice } from '@wandplay/protocol'
import { MOVE_TITLES, MOVES } from '@wandplay/rules/wizardly'
import clsx from 'clsx'
import { chanceOf } from '../../data/analysis.ts'
import { MoveName } from '../../disciplines/wizardly/moves/MoveName.tsx'
import { percent } from '../../ui/percent.ts'
import { GRADES, points } from './figures.ts'
import { Mix } from './Mix.tsx'
import styles from './Notes.module.css'
import type { ReviewProps } from './props.ts'
import { Swing } from './Swing.tsx'

/** What would have punished the habit that the foe had shown by then. */
function Read({ choice: { read, move: played } }: { choice: ReviewedChoice }) {
  const move = MOVES.find((each) => each === read?.move)
  if (!read || !move) return null
  const chanceWith = (each: string) => percent(read.winChances[each] ?? 0)
  const made = MOVES.find((each) => each === played)
  return (
    <p className={styles.read}>
      <b>The habit so far:</b> {read.habit} <MoveName move={move} />{' '}
      {made === move ? 'was the move to punish that' : 'would have punished that'}, for a chance of{' '}
      {chanceWith(move)}
      {made && made !== move && ` where ${MOVE_TITLES[made]} had ${chanceWith(made)}`}.
    </p>
  )
}

function Choice({ name, choice }: { name: string | undefined; choice: ReviewedChoice }) {
  const move = MOVES.find((each) => each === choice.move)
  const cost = points(-choice.cost)
  // A move outside the mix may still tie with it, as an opening Swish does.
  const unmixed = !choice.mix.some((option) => option.move === move && option.share > 0)
  const harmless = choice.grade === 'best' && unmixed
  const title = choice.fumble ? 'Fumble' : harmless ? 'Harmless' : GRADES[choice.grade].title
  return (
    <>
      <h3>
        <span>
          <bdi>{name}</bdi>: {move ? <MoveName move={move} /> : 'no move'}
        </span>{' '}
        <span
          className={clsx('badge', styles.grade)}
          data-grade={harmless ? 'harmless' : choice.grade}
        >
          {title} {cost !== '0' && cost}
        </span>
      </h3>
      {choice.fumble && <p className="bad">{choice.fumble.text}</p>}
      <Mix name={name} mix={choice.mix} played={choice.move} read={choice.read} />
      <Read choice={choice} />
      {harmless && move && (
        <p className="soft">
          The best mix does without this move, but against that mix it fares about as well as those
          in it.
        </p>
      )}
    </>
  )
}

function Opening({ review, names, seats: [own] }: ReviewProps) {
  const mix = review.rounds[0]?.choices[own]?.mix
  return (
    <>
      <h2>The opening</h2>
      {mix ? (
        <>
          <p>
            No one move is best, since a foe could learn it. Best play picks at random, in these
            shares.
          </p>
          <Mix name={names[own]} mix={mix} />
          <p className="soft">Pick a round on the graph to see what each choice cost.</p>
        </>
      ) : (
        <p>No round was played.</p>
      )}
    </>
  )
}

function Withdrawal({ review: { withdrawal }, names, seats: [own] }: ReviewProps) {
  if (!withdrawal) return null
  const { seat, winChance, ending } = withdrawal
  return (
    <>
      <h3>
        <span>
          <bdi>{names[seat]}</bdi> resigned: {percent(chanceOf(seat, winChance - ending))} to 0%
        </span>
      </h3>
      <Swing causes={[['Resignation', own === 0 ? ending : -ending]]} />
    </>
  )
}

/** The round on stage: each choice against best play, and what moved the chance. */
export function RoundNotes({ shown, ...reading }: ReviewProps & { shown: number }) {
  const { review, names, seats } = reading
  const [own, foe] = seats
  const round = review.rounds[shown - 1]
  const before = review.rounds[shown - 2]?.winChance ?? review.opening
  const sign = own === 0 ? 1 : -1
  return (
    <section className={clsx('parchment', styles.notes)} aria-label="Round notes">
      {round ? (
        <>
          <h2>Round {round.round}</h2>
          {seats.map((seat) => {
            const choice = round.choices[seat]
            return choice && <Choice key={seat} name={names[seat]} choice={choice} />
          })}
          <h3>
            <span>
              <bdi>{names[own]}</bdi>’s chance: {percent(chanceOf(own, before))} to{' '}
              {percent(chanceOf(own, round.winChance))}
            </span>
          </h3>
          <Swing
            causes={[
              ['The choices', (round.choices[foe]?.cost ?? 0) - (round.choices[own]?.cost ?? 0)],
              ['The guess', sign * round.guess],
              ['The dice', sign * round.dice],
              ...(round.ending ? [['The ending', sign * round.ending] as const] : []),
            ]}
          />
        </>
      ) : (
        <Opening {...reading} />
      )}
      {shown === review.rounds.length && <Withdrawal {...reading} />}
    </section>
  )
}
