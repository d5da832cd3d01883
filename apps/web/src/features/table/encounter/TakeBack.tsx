import type { Ruling } from '@wandplay/rules/match'
import { useAct } from '../../../data/useAct.ts'
import { Button } from '../../../ui/Button.tsx'
import { Confirm } from '../../../ui/Confirm.tsx'
import { Failure } from '../../../ui/Failure.tsx'
import styles from './Encounter.module.css'
import type { DeskProps } from './encounter.ts'

/** Undoes a slip in the round that has stopped for dice or a ruling. */
export function MendRound({ match, desk }: DeskProps) {
  const { act, busy, failure } = useAct()
  const offer = (label: string, ruling: Ruling) => (
    <Button look="quiet small" off={busy} onClick={() => act(() => match.rule(ruling))}>
      {label}
    </Button>
  )
  if (!desk.canRestart) return null
  return (
    <div className={styles.buttons}>
      {desk.lastDie !== null && offer(`Drop the last die (${desk.lastDie})`, { type: 'drop-die' })}
      {offer('Restart this round', { type: 'restart' })}
      <Failure message={failure} />
    </div>
  )
}

/** Undoes the last round that was played out, once the game master has read what that costs. */
export function TakeBack({ match, view, desk }: DeskProps) {
  const round = desk.takesBack
  const cameSince =
    round !== null && (view.rounds[round - 1]?.moves.length ?? 0) < view.seats.length
  const verb = 'Take back'
  if (round === null) return <Button off>{verb}</Button>
  return (
    // Should a round end meanwhile, the question closes and does not change under the finger.
    <Confirm
      key={round}
      verb={verb}
      look="small"
      question={`Take back round ${round}?`}
      yes={`Take back round ${round}`}
      onConfirm={(signal) => match.rule({ type: 'take-back' }, signal)}
    >
      All returns to how it stood before round {round}: its moves, dice and wounds are undone, with
      every number set and any disqualification since.{' '}
      {cameSince && 'Those who have joined since stay in the fight. '}
      {view.locked.includes(true) && `The moves locked for round ${view.round} are dropped too. `}
      {desk.canRestart && <b>To mend only round {view.round}, go back and restart it instead.</b>}
    </Confirm>
  )
}
