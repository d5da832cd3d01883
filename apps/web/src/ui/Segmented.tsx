import clsx from 'clsx'
import { type ComponentProps, type ReactNode, useId } from 'react'

interface SegmentedProps<Option> {
  /** Names the group, where no fieldset's legend does. */
  label?: string
  className?: string | undefined
  options: readonly Option[]
  value: Option
  onChange(option: NoInfer<Option>): void
  /** Further attributes for an option's radio button. */
  inputOf?(option: Option, place: number): ComponentProps<'input'>
  /** A few small words under an option's face. */
  hintOf?(option: Option, place: number): string | undefined
  /** An option's face. */
  children?(option: Option, place: number): ReactNode
}

/** One choice among a few, as a row of joined buttons. */
export function Segmented<Option>(props: SegmentedProps<Option>) {
  const { label, className, options, value, onChange, inputOf, children: faceOf = String } = props
  const group = useId()
  return (
    <div
      className={clsx('segmented', className)}
      {...(label && { role: 'radiogroup', 'aria-label': label })}
    >
      {options.map((option, place) => (
        <label key={String(option)}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
            {...inputOf?.(option, place)}
          />
          {faceOf(option, place)} {props.hintOf && <small>{props.hintOf(option, place)}</small>}
        </label>
      ))}
    </div>
  )
}
