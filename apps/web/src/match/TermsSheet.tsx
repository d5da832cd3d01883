import clsx from 'clsx'
import type { ReactNode, SubmitEventHandler } from 'react'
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
export function TermsSheet({
  listing,
  title,
  verb,
  busy,
  news,
  onSubmit,
  children,
}: TermsSheetProps) {
  return (
    <form className={clsx('parchment', styles.sheet)} onSubmit={onSubmit}>
      <header>
        <p className="eyebrow">{listing.title}</p>
        <PageTitle title={title} />
      </header>
      <div className={styles.fields}>{children}</div>
      <footer>
        <button type="submit" className="button primary large" aria-disabled={busy}>
          {verb}
        </button>
        {news}
      </footer>
    </form>
  )
}
