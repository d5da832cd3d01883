import clsx from 'clsx'
import type { ComponentProps } from 'react'

interface ToggleProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  title: string
  hint: string | undefined
  onChange?(on: boolean): void
}

/** A checkbox drawn as a switch. */
export const Toggle = ({ title, hint, className, onChange, ...input }: ToggleProps) => (
  <label className={clsx('switch', className)}>
    <input type="checkbox" onChange={({ target }) => onChange?.(target.checked)} {...input} />
    <span>
      {title} {hint && <small>{hint}</small>}
    </span>
  </label>
)
