import clsx from 'clsx'
import styles from './Failure.module.css'

/** Why something did not work, beside the control that was used. */
export function Failure({ message }: { message: string | null | undefined }) {
  if (!message) return null
  return (
    <p className={clsx('notice danger', styles.failure)} role="alert">
      {message}
    </p>
  )
}
