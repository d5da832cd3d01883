import type { View } from '@wandplay/protocol'
import { type ReactNode, use, useId } from 'react'
import { SeatMark } from '../../../match/SeatMark.tsx'
import { HandIsOpen } from './Hand.tsx'
import styles from './TargetPicker.module.css'

interface TargetPickerProps {
  view: Pick<View, 'seats'>
  names: readonly string[]
  /** The seat that is choosing. */
  seat: number
  /** The seats that may be aimed at. With only one, nothing is drawn: aim at it by default. */
  seats: readonly number[]
  chosen: readonly number[]
  onChange(chosen: number[]): void
  /** How many may be chosen. Past it, the earliest choice gives way. */
  most?: number
  label?: string
  /** A word or two about a target, such as its range or the chance to hit. */
  noteOn?(seat: number): ReactNode
}

export function TargetPicker(props: TargetPickerProps) {
  const { view, names, seat, seats, chosen, onChange, most = 1, noteOn } = props
  const open = use(HandIsOpen)
  const group = useId()
  if (seats.length < 2) return null
  const toggled = (target: number) =>
    most > 1 && chosen.includes(target)
      ? chosen.filter((other) => other !== target)
      : [...chosen, target].slice(-most)
  return (
    <fieldset className={styles.picker}>
      <legend>{props.label ?? (most > 1 ? `Targets, up to ${most}` : 'Target')}</legend>
      <div>
        {seats.map((target) => (
          <label key={target}>
            <input
              type={most > 1 ? 'checkbox' : 'radio'}
              name={group}
              className="covering"
              checked={chosen.includes(target)}
              aria-disabled={!open}
              onChange={() => open && onChange(toggled(target))}
            />
            <SeatMark view={view} seat={target} />
            <bdi>{target === seat ? 'Yourself' : names[target]}</bdi>
            {noteOn && <small> {noteOn(target)}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  )
}
