import { type ReactNode, useState } from 'react'
import styles from './Fold.module.css'

interface FoldProps {
  title: ReactNode
  /** In place of the usual look. */
  className?: string | undefined
  children: ReactNode
}

/** What few need, under one line. Nothing in it is drawn or fetched until it is first opened. */
export function Fold({ title, className = styles.fold, children }: FoldProps) {
  const [opened, setOpened] = useState(false)
  return (
    <details className={className} onToggle={() => setOpened(true)}>
      <summary>{title}</summary>
      {opened && children}
    </details>
  )
}
