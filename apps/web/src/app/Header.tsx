import { Link, useLocation } from 'wouter'
import { CLUB_NAME } from '../data/club.ts'
import { usePlayer } from '../data/identity.ts'
import { entrancePath, isEntrance } from '../data/paths.ts'
import { Bell } from '../features/inbox/Bell.tsx'
import { SeekChip } from '../features/queue/SeekChip.tsx'
import { Bar } from './Bar.tsx'
import styles from './Header.module.css'
import { NameButton } from './NameButton.tsx'

function Visitor() {
  const player = usePlayer()
  const [path] = useLocation()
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
  // Those pages ask for a name, and link to each other.
  if (isEntrance(path)) return null
  return (
    <>
      <NameButton />
      <Link href={entrancePath('signin', path)} className={styles.entrance}>
        Sign in
      </Link>
      <Link href={entrancePath('signup', path)} className={styles.entrance}>
        Sign up
      </Link>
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
      <Bar />
      <div className={styles.visitor}>
        <Bell />
        <SeekChip />
        <Visitor />
      </div>
    </header>
  )
}
