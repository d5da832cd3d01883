import type { ReviewedChoice } from '@wandplay/protocol'
import { MOVES } from '@wandplay/rules/wizardly'
import clsx from 'clsx'
import { chanceOf } from '../../data/analysis.ts'
import { MoveName } from '../../disciplines/wizardly/moves/MoveName.tsx'
import { percent } from '../../ui/percent.ts'
import { GRADES, points } from './figures.ts'
import { Mix } from './Mix.tsx'
import styles from './Notes.module.css'
import type { ReviewProps } from './props.ts'
import { Swing } from './Swing.tsx'

function Choice({ name, choice }: { name: string | undefined; choice: ReviewedChoice }) {
  const move = MOVES.find((each) => each === choice.move)
  const cost = points(-choice.cost)
  // A move outside the mix may still tie with it, as an opening Swish does.
  const unmixed = !choice.mix.some((option) => option.move === move && option.share > 0)
  const harmless = choice.grade === 'best' && unmixed
  const title = harmless ? 'Harmless' : GRADES[choice.grade].title
  return (
    <>
      <h3>
        <span>
          <bdi>{name}</bdi>: {move ? <MoveName move={move} /> : 'no move'}
        </span>{' '}
        <span className={clsx('badge', styles.grade)} data-grade={choice.grade}>
          {title} {cost !== '0' && cost}
        </span>
      </h3>
      <Mix name={name} mix={choice.mix} played={choice.move} />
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
    </section>
  )
}
