import clsx from 'clsx'
import type { ComponentProps } from 'react'

interface ButtonProps extends ComponentProps<'button'> {
  /** The theme's button classes, as in "primary small". */
  look?: string
  /** It keeps the focus, but does nothing. */
  off?: boolean
}

export const Button = ({ look = 'small', off, className, onClick, ...button }: ButtonProps) => (
  <button
    type="button"
    className={clsx('button', look, className)}
    aria-disabled={off}
    onClick={off ? undefined : onClick}
    {...button}
  />
)
