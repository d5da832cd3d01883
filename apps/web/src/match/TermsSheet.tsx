import clsx from 'clsx'
import type { ReactNode, SubmitEventHandler } from 'react'
import { Button } from '../ui/Button.tsx'
import { PageTitle } from '../ui/PageTitle.tsx'
import type { Listing } from './screen.ts'
import styles from './TermsSheet.module.css'

interface TermsSheetProps {
  listing: Listing
  title: string
  /** What the button says. */
  verb: string
  busy: boolean
  /** Shown beneath the button. */
  news: ReactNode
  onSubmit: SubmitEventHandler<HTMLFormElement>
  children: ReactNode
}

/** A long form whose defaults will do for most, so its button stays in sight. */
export function TermsSheet(props: TermsSheetProps) {
  const { listing, title, verb, busy, news, onSubmit, children } = props
  return (
    <form className={clsx('parchment', styles.sheet)} onSubmit={onSubmit}>
      <header className="masthead">
        <p className="eyebrow">{listing.title}</p>
        <PageTitle title={title} />
      </header>
      <div className={styles.fields}>{children}</div>
      <footer>
        <Button type="submit" look="primary large" off={busy}>
          {verb}
        </Button>
        {news}
      </footer>
    </form>
  )
}

/** The terms that few change. They stay in the form while folded, so their defaults are sent. */
export const RareTerms = ({ title, children }: { title: string; children: ReactNode }) => (
  <details
    className={styles.rare}
    // The browser can point at a faulty field only if it is in sight.
    onInvalid={({ currentTarget }) => currentTarget.setAttribute('open', '')}
  >
    <summary>{title}</summary>
    <div className={styles.fields}>{children}</div>
  </details>
)
