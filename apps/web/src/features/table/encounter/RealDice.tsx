import clsx from 'clsx'
import { useEffect, useRef, useState } from 'react'
import { useAct } from '../../../data/useAct.ts'
import { Die } from '../../../scene/Die.tsx'
import { Button } from '../../../ui/Button.tsx'

import { Failure } from '../../../ui/Failure.tsx'
import { submitting } from '../../../ui/forms.ts'
import styles from './Encounter.module.css'
import type { DeskProps } from './encounter.ts'

/** A larger die is only typed. */
const MOST_FACES = 20

function valuesIn(text: string) {
  const words = text.split(/[\s,;]+/).filter(Boolean)
  const wrong = words.find((word) => !/^[1-9]\d*$/.test(word))
  if (wrong) throw new Error(`“${wrong}” is no face of a die. Type numbers, such as 14 3 6.`)
  return words.map(Number)
}

/** Asks for the die that the round has stopped at. */
export function RealDice(props: DeskProps & { die: NonNullable<DeskProps['desk']['die']> }) {
  const { match, screen, die } = props
  const { sides, thrown, hint } = die
  const [text, setText] = useState('')
  const input = useRef<HTMLInputElement>(null)
  const { act, busy, failure } = useAct()
  const Face = screen.Die ?? Die
  const faces = Array.from({ length: sides > MOST_FACES ? 0 : sides }, (_, face) => face + 1)

  // Not on a phone, whose keyboard would cover the faces, nor away from something half typed.
  useEffect(() => {
    const free = document.activeElement === document.body
    if (free && matchMedia('(pointer: fine)').matches) input.current?.focus()
  }, [])

  const send = (values: () => number[]) =>
    act(() => match.typeDice(values()).then(() => setText('')))

  return (
    <form
      className={clsx('panel', styles.call)}
      aria-label="Real dice"
      onSubmit={submitting(() => /[^\s,;]/.test(text) && send(() => valuesIn(text)))}
    >
      <p role="status">
        Roll a <b>d{sides}</b>.{' '}
        {thrown.length > 0 && <span className="soft">So far this round: {thrown.join(', ')}.</span>}
      </p>
      {hint && (
        <dl className={styles.hint}>
          <dt>1 might give</dt>
          <dd>{hint.low}</dd>
          <dt>{sides} might give</dt>
          <dd>{hint.high}</dd>
        </dl>
      )}
      <div className={styles.faces}>
        {faces.map((value) => (
          <Button key={value} look="quiet" off={busy} onClick={() => send(() => [value])}>
            <Face sides={sides} value={value} />
            {screen.Die && <small>{value}</small>}
          </Button>
        ))}
      </div>
      <div className={styles.buttons}>
        <input
          ref={input}
          aria-label="What the dice show"
          placeholder="One, or several in order"
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" look="primary" off={busy}>
          Enter
        </Button>
        <Button look="" off={busy} onClick={() => send(() => [])}>
          Let the server roll the rest
        </Button>
      </div>
      <Failure message={failure} />
    </form>
  )
}
