import { REFEREE } from '@wandplay/rules'
import type { Ruling } from '@wandplay/rules/match'
import clsx from 'clsx'
import { useAct } from '../../../data/useAct.ts'
import { listNames } from '../../../match/seats.ts'
import { Button } from '../../../ui/Button.tsx'

import { Failure } from '../../../ui/Failure.tsx'
import styles from './Encounter.module.css'
import type { DeskProps } from './encounter.ts'
import { Hands } from './Hands.tsx'
import { OpenMoves } from './PauseNotice.tsx'
import { RealDice } from './RealDice.tsx'
import { MendRound } from './TakeBack.tsx'

/** The one thing that the encounter needs of its game master next. */
export function RefereePrompt(props: DeskProps) {
  const { match, view, names, desk, table } = props
  const { act, busy, failure } = useAct()
  const { paused, decided, opened } = view.refereed ?? {}
  const question = view.question ?? desk.hands.find((hand) => hand?.question)?.question
  const offer = (label: string, ruling: Ruling, look = '') => (
    <Button key={label} look={look} off={busy} onClick={() => act(() => match.rule(ruling))}>
      {label}
    </Button>
  )

  function call() {
    if (decided) {
      return (
        <div className={styles.buttons}>
          {offer('End it, and keep the wounds', { type: 'conclude' }, 'primary')}
        </div>
      )
    }
    if (paused) {
      return (
        <div className={styles.buttons}>
          {offer('Resume play', { type: 'pause', paused: false }, 'primary')}
        </div>
      )
    }
    if (question) {
      const title = question.seat === REFEREE ? 'Your ruling' : `For ${names[question.seat]}`
      return (
        <section className={clsx('panel', styles.call)} aria-label={title}>
          <p className="eyebrow">{title}</p>
          <p>{question.prompt}</p>
          <div className={styles.buttons}>
            {question.options.map((option, order) => (
              <Button
                key={option}
                look={order === 0 ? 'primary' : ''}
                off={busy}
                onClick={() => act(() => match.answer(option))}
              >
                {option}
              </Button>
            ))}
          </div>
        </section>
      )
    }
    if (desk.die) return <RealDice {...props} die={desk.die} />
    if (desk.hands.some((hand) => hand?.choices.length)) return <Hands {...props} />
    const others = view.awaited.filter((seat) => seat !== REFEREE && !desk.hands[seat])
    return (
      others.length > 0 && (
        <div className={clsx('panel', styles.call)}>
          <p role="status">Waiting for {listNames(names, others)}.</p>
          <div className={styles.buttons}>
            {others.map((seat) =>
              offer(
                `Take over ${names[seat]}`,
                { type: 'hand-over', seat, player: table.referee.id },
                'quiet small',
              ),
            )}
          </div>
        </div>
      )
    )
  }

  return (
    <>
      {!opened && desk.peeked?.some((move) => move !== null) && (
        <div className={clsx('notice', styles.pause)}>
          <p className="eyebrow">Locked so far, for your eyes</p>
          <OpenMoves {...props} moves={desk.peeked} />
        </div>
      )}
      {call()}
      <MendRound {...props} />
      <Failure message={failure} />
    </>
  )
}
