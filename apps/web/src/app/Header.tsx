import { Link, useRoute } from 'wouter'
import { NameButton } from '../player/NameButton.tsx'
import styles from './Header.module.css'

const SECTIONS = [
  { title: 'Play', href: '/new', pattern: '/new/*?' },
  { title: 'Rules', href: '/rules', pattern: '/rules/*?' },
]

function SectionLink({ title, href, pattern }: (typeof SECTIONS)[number]) {
  const [current] = useRoute(pattern)
  return (
    <Link href={href} aria-current={current ? 'page' : undefined}>
      {title}
    </Link>
  )
}

export function Header() {
  return (
    <header className={styles.header}>
      <Link href="/" className={styles.wordmark}>
        <img src="/favicon.svg" alt="" width={28} height={28} />
        Wandplay
      </Link>
      <nav className={styles.nav} aria-label="Main">
        {SECTIONS.map((section) => (
          <SectionLink key={section.href} {...section} />
        ))}
      </nav>
      <NameButton className={styles.name} />
    </header>
  )
}
