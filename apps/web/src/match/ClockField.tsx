import { CLOCKS, type ClockName, isSlow, SLOW_CLOCKS } from '@wandplay/protocol'
import { useId } from 'react'
import { Segmented } from '../ui/Segmented.tsx'
import styles from './ClockField.module.css'
import { roundLength } from './durations.ts'

const USUAL_SLOW_CLOCK = 'days3'
const TITLES = ['Quick', 'Standard', 'Slow', 'None']
const HINTS = [`${CLOCKS.quick} s`, `${CLOCKS.standard} s`, 'days', 'no hurry']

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
  const options: ClockName[] = ['quick', 'standard', slow ? clock : USUAL_SLOW_CLOCK, 'none']
  return (
    <fieldset className={styles.clocks}>
      <legend>Clock</legend>
      <Segmented
        options={required ? options.slice(0, -1) : options}
        value={clock}
        onChange={onChange}
        hintOf={(_, place) => HINTS[place]}
      >
        {(_, place) => TITLES[place]}
      </Segmented>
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
