import { WIZARDLY_OPPONENTS } from '@wandplay/bots'
import clsx from 'clsx'
import { Link } from 'wouter'
import { useHosting } from '../../data/useHosting.ts'
import { levelDuelWith } from '../../disciplines/registry.ts'
import { Failure } from '../../ui/Failure.tsx'
import ending from '../duel/Ending.module.css'

const [FIRST, SECOND] = WIZARDLY_OPPONENTS

/** The end of the course, and the way into a first duel. */
export function Graduation() {
  const { host, busy, failure } = useHosting()
  return (
    <section className={clsx('panel', ending.ending)}>
      <h2>You are ready</h2>
      <p>From here on, nobody tells you their move. Vary yours, and watch their duties.</p>
      <div className={ending.next}>
        {[FIRST, SECOND].map(({ id, name }) => (
          <button
            key={id}
            type="button"
            className={clsx('button', id === FIRST.id && 'primary')}
            aria-disabled={busy}
            onClick={() => host(levelDuelWith(id))}
          >
            Duel {name}
          </button>
        ))}
      </div>
      <Failure message={failure} />
      <p className={ending.links}>
        <Link href="/">Meet the other opponents</Link>
        <Link href="/rules">Read the full rules</Link>
      </p>
    </section>
  )
}
