import { type FollowedMatch, WandplayError } from '@wandplay/client'
import { useState } from 'react'
import type { ShownMatch } from '../../match/narration.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import styles from './Turn.module.css'

interface TurnProps extends ShownMatch {
  match: FollowedMatch
  seat: number
  pending: unknown
}

const tellAim = (aim: { seat: number; looks: string } | undefined, names: readonly string[]) =>
  aim && `${names[aim.seat]}: ${aim.looks}`

/** What a seated player can do about the round: move, or answer the question that stopped it. */
export function Turn({ match, screen, view, names, seat, pending }: TurnProps) {
  const [refusal, setRefusal] = useState<{ round: number; message: string } | null>(null)
  const { question } = view

  // Not `useAct`: a reveal can overtake an acknowledgement, and the next move must not wait for it.
  function send(sending: Promise<void>) {
    setRefusal(null)
    sending.catch((error) => {
      if (!(error instanceof WandplayError)) return
      setRefusal({ round: match.snapshot().view?.round ?? view.round, message: error.message })
    })
  }

  return (
    <>
      {question ? (
        <fieldset className={`panel ${styles.question}`}>
          <legend className="visually-hidden">A question for you</legend>
          <p>{question.prompt}</p>
          {question.options.map((option, order) => (
            <Button key={option} look="" onClick={() => send(match.answer(option))}>
              {tellAim(question.aims?.[order], names) ?? option}
            </Button>
          ))}
        </fieldset>
      ) : (
        <screen.Moves
          view={view}
          seat={seat}
          names={names}
          pending={pending}
          PlayedMove={screen.PlayedMove}
          onMove={(move) => send(match.move(move))}
        />
      )}
      <Failure message={refusal?.round === view.round ? refusal.message : null} />
    </>
  )
}
