import { diceAtHand, diceInTurn, moveTitle, type Viewpoint } from '@wandplay/rules/sculpt'
import styles from './Builder.module.css'
import { actOf, type Draft, moveOf, type Plan, takesBoth, withSecond } from './draft.ts'

interface ActionsProps {
  viewpoint: Viewpoint
  plan: Plan
  onChange(plan: Plan): void
}

const titleOf = (draft: Draft) => moveTitle(actOf(draft))

/** The turn's two actions. The one that is pressed is the one being shaped. */
export function Actions({ viewpoint: { scene, sheet }, plan, onChange }: ActionsProps) {
  const { first, second, open } = plan
  const opened = withSecond(plan, sheet)
  const canHasten = sheet.tome.includes('fast') && diceInTurn(moveOf(opened)) <= diceAtHand(sheet)
  const mayPair = scene.rules.revised ? !takesBoth(first) || canHasten : first.deed === 'step'
  const offer = takesBoth(first) ? 'Go Fast, act twice' : 'Add a second action'
  return (
    <fieldset className={styles.actions}>
      <legend className="visually-hidden">Your two actions</legend>
      <button
        type="button"
        aria-pressed={open === 'first'}
        onClick={() => onChange({ ...plan, open: 'first' })}
      >
        <b>{takesBoth(first) ? '1+2' : '1'}</b> <span>{titleOf(first)}</span>
      </button>
      {(second || mayPair) && (
        <button
          type="button"
          className={second ? undefined : styles.vacant}
          aria-pressed={open === 'second'}
          onClick={() => onChange(opened)}
        >
          <b aria-hidden={!second}>{second ? '2' : '+'}</b>{' '}
          <span>
            {!second ? offer : actOf(second).action === 'wait' ? 'Choose…' : titleOf(second)}
          </span>
        </button>
      )}
      {second && (
        <button
          type="button"
          className={styles.drop}
          aria-label="Drop the second action"
          onClick={() => onChange({ first, second: null, open: 'first' })}
        >
          ×
        </button>
      )}
    </fieldset>
  )
}
