import type { ReactNode } from 'react'
import { Link } from 'wouter'
import styles from './Hall.module.css'

interface CardProps {
  title: string
  /** The page that has more of the same. */
  more?: { href: string; title: string }
  children: ReactNode
}

export const Card = ({ title, more, children }: CardProps) => (
  <section className="panel" aria-label={title}>
    <header className={styles.heading}>
      <h2>{title}</h2>
      {more && <Link href={more.href}>{more.title}</Link>}
    </header>
    {children}
  </section>
)
