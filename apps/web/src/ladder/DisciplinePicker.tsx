import clsx from 'clsx'
import { Link } from 'wouter'
import { FLAGSHIP, LISTINGS } from '../disciplines/registry.ts'
import styles from './DisciplinePicker.module.css'

/** The address of a page that there is one of for each discipline. */
export const inDiscipline = (base: string, id: string) =>
  id === FLAGSHIP.id ? base : `${base}/${id}`

export function DisciplinePicker({ base, current }: { base: string; current: string }) {
  if (LISTINGS.length < 2) return null
  return (
    <nav className={styles.picker} aria-label="Discipline">
      {LISTINGS.map(({ id, title }) => (
        <Link
          key={id}
          href={inDiscipline(base, id)}
          className={clsx('button small', id === current ? 'primary' : 'quiet')}
          aria-current={id === current ? 'page' : undefined}
        >
          {title}
        </Link>
      ))}
    </nav>
  )
}
