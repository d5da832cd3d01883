import { useState } from 'react'
import { Link, useLocation, useRoute, useSearchParams } from 'wouter'
import { CLUB_NAME } from '../data/club.ts'
import { usePlayer } from '../data/identity.ts'
import { entrancePath } from '../data/paths.ts'
import { Bell } from '../features/inbox/Bell.tsx'
import { SeekChip } from '../features/queue/SeekChip.tsx'
import { lazyPart } from '../ui/lazyPart.tsx'
import styles from './Header.module.css'
import { NameButton } from './NameButton.tsx'

const Menu = lazyPart(() => import('./Menu.tsx'))

/** Shortcuts, shown as far as there is room. The menu has everything. */
const SECTIONS = [
  { title: 'Play', href: '/new' },
  { title: 'Tournaments', href: '/tournaments' },
  { title: 'Ladder', href: '/ladder' },
  { title: 'TV', href: '/tv' },
  { title: 'Rules', href: '/rules' },
  { title: 'Tables', href: '/tables' },
]

function SectionLink({ title, href }: (typeof SECTIONS)[number]) {
  const [current] = useRoute(`${href}/*?`)
  return (
    <Link href={href} aria-current={current ? 'page' : undefined}>
      {title}
    </Link>
  )
}

function Visitor() {
  const player = usePlayer()
  const [path] = useLocation()
  const [query] = useSearchParams()
  if (player === undefined) return null
  if (player?.kind === 'account') {
    return (
      <Link href="/account" className={styles.account} aria-label={`${player.name}: your account`}>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M5 14C8 10 8 4 14 2 12 6 14 10 15 14M1 16Q10 11 19 16 10 19 1 16Z" />
        </svg>
        <bdi>{player.name}</bdi>
      </Link>
    )
  }
  return (
    <>
      <NameButton />
      <Link href={entrancePath('signin', query.get('next') ?? path)} className={styles.signIn}>
        Sign in
      </Link>
    </>
  )
}

function MenuButton() {
  const [open, setOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        className={styles.menu}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M2 5H18M2 10H18M2 15H18" />
        </svg>
        Menu
      </button>
      {open && <Menu onClose={() => setOpen(false)} />}
    </>
  )
}

export function Header() {
  return (
    <header className={styles.header}>
      <Link href="/" className={styles.wordmark}>
        <img src="/favicon.svg" alt="" width={28} height={28} />
        <bdi data-long={CLUB_NAME.length > 10}>{CLUB_NAME}</bdi>
      </Link>
      <nav className={styles.nav} aria-label="Main">
        {SECTIONS.map((section) => (
          <SectionLink key={section.href} {...section} />
        ))}
      </nav>
      <MenuButton />
      <div className={styles.visitor}>
        <Bell />
        <SeekChip />
        <Visitor />
      </div>
    </header>
  )
}
