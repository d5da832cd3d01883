import type { Academy } from '@wandplay/protocol'
import { Link } from 'wouter'
import { lessonPath } from '../../data/paths.ts'
import { FLAGSHIP, LISTINGS } from '../../disciplines/registry.ts'
import { Emblem } from '../../match/Emblem.tsx'
import { lessonsFinished } from '../tutorial/useLessons.ts'
import styles from './Academy.module.css'

/** The way to each other discipline's lessons. */
export const OtherMagic = ({ academy }: { academy: Academy }) => (
  <nav className={styles.year} aria-labelledby="other-magic">
    <header>
      <h2 id="other-magic">Other magic</h2>
      <p className="soft">Three minutes with the tutor for each.</p>
    </header>
    <ol>
      {LISTINGS.filter((listing) => listing.course && listing !== FLAGSHIP).map((listing) => (
        <li key={listing.id}>
          <Link href={lessonPath(listing.id)} className={styles.face}>
            <Emblem listing={listing} />
            <span>{listing.title}</span>{' '}
            <small>{lessonsFinished(academy, listing.id).length > 0 ? 'Revisit' : 'Learn'}</small>
          </Link>
        </li>
      ))}
    </ol>
  </nav>
)
