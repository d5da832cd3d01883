import clsx from 'clsx'
import { Link } from 'wouter'
import { guidePath, inDiscipline } from '../../data/paths.ts'
import { useHosting } from '../../data/useHosting.ts'
import { FLAGSHIP, LISTINGS } from '../../disciplines/registry.ts'
import { Emblem } from '../../match/Emblem.tsx'
import type { Listing } from '../../match/screen.ts'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { SeekButton } from '../queue/SeekButton.tsx'
import styles from './Disciplines.module.css'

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
        <Button off={busy} onClick={() => host({ discipline, opponent: practice.opponent })}>
          Practise{which}
        </Button>
        <Button off={busy} onClick={() => host({ discipline })}>
          Challenge{which}
        </Button>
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
