import { Link } from 'wouter'
import styles from './Pager.module.css'

/** The page that an address asks for. Anything else there means the first. */
export const pageIn = (params: URLSearchParams) =>
  Number(/^[1-9]\d{0,5}$/.exec(params.get('page') ?? '')?.[0] ?? 1)

interface PagerProps {
  label: string
  page: number
  /** Absent when only `more` is known. */
  pages?: number
  more: boolean
  hrefOf(page: number): string
  onTurn(): void
}

export function Pager({ label, page, pages, more, hrefOf, onTurn }: PagerProps) {
  if (page === 1 && !more) return null
  const turn = (text: string, to: number, possible: boolean) =>
    possible ? (
      <Link href={hrefOf(to)} className="button quiet" onClick={onTurn}>
        {text}
      </Link>
    ) : (
      <span />
    )
  return (
    <nav className={styles.pager} aria-label={label}>
      {turn('First', 1, page > 2)}
      {turn('Previous', Math.min(page - 1, pages ?? page), page > 1)}
      <i>
        Page {page}
        {pages && ` of ${pages.toLocaleString('en')}`}
      </i>
      {turn('Next', page + 1, more)}
      {turn('Last', pages ?? page, page + 1 < (pages ?? 0))}
    </nav>
  )
}
