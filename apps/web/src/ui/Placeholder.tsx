import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { PageTitle } from './PageTitle.tsx'
import styles from './Placeholder.module.css'

// What a page shows in place of itself.

export function Candle({ lit }: { lit: boolean }) {
  return (
    <svg className={styles.candle} viewBox="0 0 60 100" aria-hidden="true">
      {lit ? (
        <path className={styles.flame} d="M30 14C39 28 39 41 30 42 21 41 21 28 30 14Z" />
      ) : (
        <path className={styles.smoke} d="M30 37C21 28 39 22 31 14 27 10 29 5 33 2" />
      )}
      <path className={styles.wick} d="M30 40V48" />
      <path className={styles.wax} d="M21 47Q30 50 39 46V86H21V64Q17 63 18 57Z" />
      <path className={styles.dish} d="M8 85H52Q49 93 36 94L40 98H20L24 94Q11 93 8 85Z" />
    </svg>
  )
}

export function Loading({ children = 'Lighting the candles…' }: { children?: ReactNode }) {
  return (
    <div className={clsx(styles.placeholder, styles.loading)} role="status">
      <Candle lit />
      <p>{children}</p>
    </div>
  )
}

interface DeadEndProps {
  title: string
  message: string
  /** The way on, if it is not the home page. */
  children?: ReactNode
}

export function DeadEnd({ title, message, children }: DeadEndProps) {
  return (
    <div className={styles.placeholder}>
      <Candle lit={false} />
      <PageTitle title={title} />
      <p>{message}</p>
      {children ?? (
        <Link href="/" className="button primary">
          Back to the hall
        </Link>
      )}
    </div>
  )
}

export const NotFound = () => (
  <DeadEnd title="No such page" message="This corridor leads nowhere. Check the address." />
)
