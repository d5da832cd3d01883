import clsx from 'clsx'
import { Link } from 'wouter'
import { Failure } from '../app/Failure.tsx'
import { Emblem } from '../disciplines/Emblem.tsx'
import { FLAGSHIP, guidePath, inDiscipline, LISTINGS } from '../disciplines/registry.ts'
import type { Listing } from '../disciplines/screen.ts'
import { SeekButton } from '../queue/SeekButton.tsx'
import styles from './Disciplines.module.css'
import { useHosting } from './useHosting.ts'

const OTHERS = LISTINGS.filter((listing) => listing !== FLAGSHIP)

function Offer({ listing }: { listing: Listing }) {
  const { id: discipline, title, line, practice } = listing
  const { host, busy, failure } = useHosting()
  const which = <span className="visually-hidden">: {title}</span>
  return (
    <li className={clsx('panel', styles.offer)}>
      <Emblem listing={listing} className={styles.emblem} />
      <h3>{title}</h3>
      <p className={styles.line}>{line}</p>
      <div className={styles.ways}>
        <button
          type="button"
          className="button small"
          aria-disabled={busy}
          onClick={() => host({ discipline, opponent: practice.opponent })}
        >
          Practise{which}
        </button>
        <button
          type="button"
          className="button small"
          aria-disabled={busy}
          onClick={() => host({ discipline })}
        >
          Challenge{which}
        </button>
        <SeekButton discipline={discipline} className="button small">
          Rated{which}
        </SeekButton>
        <Failure message={failure} />
      </div>
      <p className={styles.more}>
        <Link href={inDiscipline('/new', discipline)}>Seats and sides{which}</Link>
        <Link href={guidePath(discipline)}>How to play{which}</Link>
      </p>
    </li>
  )
}

/** The disciplines that stand behind the flagship. */
export function Disciplines() {
  return (
    <section className={styles.disciplines}>
      <hr />
      <h2>More schools of magic</h2>
      <p className="soft">Each for two duelists, or for up to eight on sides.</p>
      <ul>
        {OTHERS.map((listing) => (
          <Offer key={listing.id} listing={listing} />
        ))}
      </ul>
    </section>
  )
}
