import { type ReactNode, useState } from 'react'
import styles from './Fold.module.css'

/** What few need, under one line. Nothing in it is drawn or fetched until it is first opened. */
export function Fold({ title, children }: { title: string; children: ReactNode }) {
  const [opened, setOpened] = useState(false)
  return (
    <details className={styles.fold} onToggle={() => setOpened(true)}>
      <summary>{title}</summary>
      {opened && children}
    </details>
  )
}
