import { Link } from 'wouter'
import { inDiscipline } from '../data/paths.ts'
import { Emblem } from '../match/Emblem.tsx'
import styles from './DisciplinePicker.module.css'
import { LISTINGS } from './registry.ts'

interface DisciplinePickerProps {
  base: string
  current: string
  /** A query to carry over, with its question mark. */
  search?: string
}

export function DisciplinePicker({ base, current, search = '' }: DisciplinePickerProps) {
  return (
    <nav className={styles.picker} aria-label="Discipline">
      {LISTINGS.map((listing) => (
        <Link
          key={listing.id}
          href={inDiscipline(base, listing.id) + search}
          aria-current={listing.id === current ? 'page' : undefined}
        >
          <Emblem listing={listing} />
          {listing.title}
        </Link>
      ))}
    </nav>
  )
}
