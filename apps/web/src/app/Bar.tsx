import { Link, useLocation } from 'wouter'
import styles from './Bar.module.css'
import { isFloor, isUnder, SECTIONS, sectionAt } from './sections.ts'

export function Bar() {
  const [path] = useLocation()
  const current = sectionAt(path)
  return (
    <nav className={styles.bar} aria-label="Main">
      {SECTIONS.map((section) => (
        <Link
          key={section.title}
          href={Object.values(section.pages)[0] ?? '/'}
          aria-current={section === current || undefined}
        >
          {section.title}
        </Link>
      ))}
    </nav>
  )
}

/** The pages of the section that the visitor is in, if it has several. */
export function SectionPages() {
  const [path] = useLocation()
  const section = sectionAt(path)
  const pages = Object.entries(section?.pages ?? {})
  if (pages.length < 2 || isFloor(path)) return null
  return (
    <nav className={styles.pages} aria-label={section?.title}>
      {pages.map(([title, href]) => (
        <Link key={href} href={href} aria-current={isUnder(href, path) ? 'page' : undefined}>
          {title}
        </Link>
      ))}
    </nav>
  )
}
