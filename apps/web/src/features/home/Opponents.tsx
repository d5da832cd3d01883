import clsx from 'clsx'
import { useHosting } from '../../data/useHosting.ts'
import { levelDuelWith } from '../../disciplines/registry.ts'
import { ROSTER } from '../../disciplines/wizardly/opponents/roster.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { SolvingNotice } from '../../ui/SolvingNotice.tsx'
import home from './HomePage.module.css'
import { OpponentCard } from './OpponentCard.tsx'
import styles from './Opponents.module.css'

/** The flagship's built-in opponents, each one click from a duel. */
export function Opponents() {
  const { host, busy, failure } = useHosting()
  return (
    <section className={clsx(home.band, styles.gallery)}>
      <hr />
      <h2>Choose your opponent</h2>
      <p className="soft">A level duel, at once, with hints if you like and a review afterwards.</p>
      <div className={styles.row}>
        {ROSTER.map((opponent) => (
          <button
            key={opponent.id}
            type="button"
            className={clsx('panel', styles.card)}
            aria-disabled={busy}
            onClick={() => host(levelDuelWith(opponent.id))}
          >
            <OpponentCard opponent={opponent} />
          </button>
        ))}
      </div>
      <SolvingNotice busy={busy} />
      <Failure message={failure} />
    </section>
  )
}
