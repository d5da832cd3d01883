import clsx from 'clsx'
import styles from './Failure.module.css'

/** Why something did not work, beside the control that was used. */
export function Failure({
  message,
  className,
}: {
  message: string | null | undefined
  className?: string
}) {
  if (!message) return null
  return (
    <p className={clsx('notice danger', styles.failure, className)} role="alert">
      {message}
    </p>
  )
}
