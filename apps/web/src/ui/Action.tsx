import clsx from 'clsx'
import type { ComponentProps } from 'react'

interface ActionProps extends ComponentProps<'button'> {
  /** The theme's button classes, as in "primary small". */
  look?: string
  /** It keeps the focus, but does nothing. */
  off?: boolean
}

export const Action = ({ look = 'small', off, onClick, ...button }: ActionProps) => (
  <button
    type="button"
    className={clsx('button', look)}
    aria-disabled={off}
    onClick={off ? undefined : onClick}
    {...button}
  />
)
