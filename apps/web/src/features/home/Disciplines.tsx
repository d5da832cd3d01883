import { Link } from 'wouter'
import { inDiscipline } from '../../data/paths.ts'
import { FLAGSHIP, LISTINGS } from '../../disciplines/registry.ts'
import { Emblem } from '../../match/Emblem.tsx'
import styles from './Disciplines.module.css'
import home from './HomePage.module.css'

const OTHERS = LISTINGS.filter((listing) => listing !== FLAGSHIP)

/** The disciplines that stand behind the flagship. Each tile leads to its form, set for practice. */
export const Disciplines = () => (
  <section className={home.band}>
    <hr />
    <h2>More schools of magic</h2>
    <p className="soft">Each for two duelists, or for up to twelve on sides.</p>
    <ul className={styles.tiles}>
      {OTHERS.map((listing) => (
        <li key={listing.id}>
          <Link href={`${inDiscipline('/new', listing.id)}?bot`} className="panel">
            <Emblem listing={listing} />
            <h3>{listing.title}</h3>
            <p>{listing.line}</p>
          </Link>
        </li>
      ))}
    </ul>
  </section>
)
