import { readNotation } from '@wandplay/rules'
import type { Ruling } from '@wandplay/rules/match'
import clsx from 'clsx'
import { useState } from 'react'
import { useAct } from '../../../data/useAct.ts'
import { Button } from '../../../ui/Button.tsx'

import { Confirm } from '../../../ui/Confirm.tsx'
import { Failure } from '../../../ui/Failure.tsx'
import { submitting } from '../../../ui/forms.ts'
import { lazyPart } from '../../../ui/lazyPart.tsx'
import styles from './Desk.module.css'
import { DeskSeat } from './DeskSeat.tsx'
import type { DeskProps } from './encounter.ts'
import { TakeBack } from './TakeBack.tsx'

const ReinforceForm = lazyPart(() => import('./ReinforceForm.tsx'))

/** The log proves plain dice of one kind. */
function rollOf(typed: string, hidden: boolean): Ruling {
  const notation = readNotation(typed)
  if ('refusal' in notation) throw new Error(notation.refusal)
  const [only, another] = notation.handfuls
  if (
    !only ||
    another ||
    notation.modifier ||
    only.sides === 'F' ||
    only.keep ||
    only.factor !== 1
  ) {
    throw new Error('The log takes plain dice, such as 2d6. Roll the rest in the table’s story.')
  }
  return { type: 'roll', count: only.count, sides: only.sides, hidden }
}

/** All that a game master can do at any moment of an encounter. */
export default function Desk(props: DeskProps) {
  const { match, view, names } = props
  // Each control waits only for itself, so a click on another is never dropped.
  const [pausing, rolling, saying] = [useAct(), useAct(), useAct()]
  const [dice, setDice] = useState('d20')
  const [placeOfRoll, setPlaceOfRoll] = useState(-1)
  const [words, setWords] = useState('')
  const [reinforcing, setReinforcing] = useState(false)
  const paused = view.refereed?.paused ?? false
  const pause = () => pausing.act(() => match.rule({ type: 'pause', paused: !paused }))

  const roll = (hidden: boolean) =>
    rolling.act(async () => setPlaceOfRoll(await match.rule(rollOf(dice, hidden))))
  const rolled = props.table.rulings[placeOfRoll]?.text
  const say = () =>
    saying.act(() => match.rule({ type: 'note', text: words }).then(() => setWords('')))

  return (
    <section className={clsx('panel', styles.desk)} aria-label="Your desk">
      <div className={styles.row}>
        <Button off={pausing.busy} onClick={pause}>
          {paused ? 'Resume' : 'Pause'}
        </Button>
        <TakeBack {...props} />
        {props.desk.canReinforce && (
          <Button aria-haspopup="dialog" onClick={() => setReinforcing(true)}>
            Reinforce
          </Button>
        )}
        {reinforcing && (
          <ReinforceForm
            view={view}
            tableId={props.table.id}
            onClose={() => setReinforcing(false)}
          />
        )}
        {!view.refereed?.decided && (
          <Confirm
            verb="End"
            question="End the encounter undecided?"
            onConfirm={(signal) => match.rule({ type: 'conclude' }, signal)}
          >
            Nobody wins. The characters keep their wounds as they stand now.
          </Confirm>
        )}
      </div>
      <div>
        {names.map((_, seat) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its index
          <DeskSeat key={seat} {...props} seat={seat} />
        ))}
      </div>
      <form className={styles.row} onSubmit={submitting(() => roll(true))}>
        <input
          className={styles.dice}
          aria-label="Dice to roll"
          value={dice}
          onChange={({ target }) => setDice(target.value)}
        />
        <Button type="submit" off={rolling.busy}>
          Roll hidden
        </Button>
        <Button off={rolling.busy} onClick={() => roll(false)}>
          Roll openly
        </Button>
      </form>
      {rolled && <p className={styles.rolled}>{rolled}</p>}
      <form className={styles.row} onSubmit={submitting(say)}>
        <input
          className={styles.words}
          aria-label="A ruling in words"
          placeholder="A ruling, for all to read"
          required
          maxLength={500}
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
        <Button type="submit" off={saying.busy}>
          Rule
        </Button>
      </form>
      <Failure message={pausing.failure ?? rolling.failure ?? saying.failure} />
    </section>
  )
}
