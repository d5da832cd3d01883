import type { AcademyOpponent } from '@wandplay/protocol'
import { RANK_TITLES } from '@wandplay/rules'
import type { ReactNode } from 'react'
import { Portrait } from '../../scene/Portrait.tsx'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import styles from './Introduction.module.css'
import { Actions, Introduction } from './Introduction.tsx'
import { useChallenge } from './useChallenge.ts'

/** All that the pupil has been told of an opponent's habit, if anything. */
export function Clue({ opponent: { hint, habit } }: { opponent: AcademyOpponent }) {
  if (!hint && !habit) return null
  return (
    <p className={styles.hint}>
      <b>{habit ? 'The habit' : 'Hint'}</b> {habit ? `${habit.tell} ${habit.counter}` : hint}
    </p>
  )
}

interface MeetingProps {
  opponent: AcademyOpponent
  /** What this opponent is to the pupil, as in "Next". */
  as: string
  /** Further ways on. */
  children?: ReactNode
}

/** An opponent, what their duel teaches, and the way into it. */
export function Meeting({ opponent, as, children }: MeetingProps) {
  const { id, player, rank, line, brief, match, hint } = opponent
  const { challenge, busy, failure } = useChallenge()
  return (
    <Introduction
      portrait={<Portrait large of={player} />}
      eyebrow={`${as} · ${RANK_TITLES[rank]}`}
      name={player.name}
      line={`“${line}”`}
    >
      {!hint && <p>{brief}</p>}
      <Clue opponent={opponent} />
      <Actions>
        <Button look="primary" off={busy} onClick={() => challenge(id)}>
          {match ? 'Return to the duel' : hint ? 'Try again' : `Duel ${player.name}`}
        </Button>
        {children}
      </Actions>
      <Failure message={failure} />
    </Introduction>
  )
}
