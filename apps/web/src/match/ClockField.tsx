import { CLOCKS, type ClockName, isSlow, SLOW_CLOCKS } from '@wandplay/protocol'
import { useId } from 'react'
import { Segmented } from '../ui/Segmented.tsx'
import styles from './ClockField.module.css'
import { roundLength } from './durations.ts'

const USUAL_SLOW_CLOCK = 'days3'

interface ClockFieldProps {
  clock: ClockName
  onChange(clock: ClockName): void
  /** Leaves out “None”. */
  required?: boolean
}

/** Chooses how long a round lasts: seconds, days, or as long as it takes. */
export function ClockField({ clock, onChange, required }: ClockFieldProps) {
  const daysId = useId()
  const slow = isSlow(clock)
  const option = (name: ClockName, title: string, hint: string) => (
    <label>
      <input type="radio" name="clock" checked={name === clock} onChange={() => onChange(name)} />
      {title} <small>{hint}</small>
    </label>
  )
  return (
    <fieldset className={styles.clocks}>
      <legend>Clock</legend>
      <div className="segmented">
        {option('quick', 'Quick', `${CLOCKS.quick} s`)}
        {option('standard', 'Standard', `${CLOCKS.standard} s`)}
        {option(slow ? clock : USUAL_SLOW_CLOCK, 'Slow', 'days')}
        {!required && option('none', 'None', 'no hurry')}
      </div>
      {slow && (
        <div className={styles.days} role="radiogroup" aria-labelledby={daysId}>
          <span id={daysId}>Days a round</span>
          <Segmented
            options={SLOW_CLOCKS}
            value={clock}
            onChange={onChange}
            inputOf={(name) => ({ 'aria-label': roundLength(name) ?? name })}
          >
            {(_, place) => place + 1}
          </Segmented>
        </div>
      )}
    </fieldset>
  )
}
