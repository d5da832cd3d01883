import clsx from 'clsx'
import styles from './OnlineMark.module.css'

/** A lamp beside a name. Unlit it says nothing, since its player may be hiding their presence. */
export const OnlineMark = ({ online }: { online: boolean }) => (
  <span
    className={clsx(styles.mark, online && styles.on)}
    {...(online && { role: 'img', 'aria-label': 'online', title: 'Online' })}
  />
)
