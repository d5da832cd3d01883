import { matchPath, type View } from '@wandplay/protocol'
import clsx from 'clsx'
import { Link } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { useTurns, waitingElsewhere } from '../../data/useTurns.ts'
import { dayAndHour } from '../../match/durations.ts'
import { FixtureNote } from './FixtureNote.tsx'
import styles from './SlowNote.module.css'

function whatNow({ status, deadline }: View, yourMove: boolean) {
  if (status === 'over') return null
  if (status === 'open') return 'You need not wait here. The duel is on your home page.'
  if (deadline === null) return null
  return yourMove
    ? `Move by ${dayAndHour(deadline)}.`
    : `Nothing to do here for now. Time runs out ${dayAndHour(deadline)}.`
}

/** In a slow duel or a league's fixture: how long its players have, and where they are wanted next. */
export default function SlowNote({ view, yourMove }: { view: View; yourMove: boolean }) {
  const seated = view.seat !== null
  const fixture = view.clock === 'none'
  const guest = usePlayer()?.kind === 'guest' && seated && view.status !== 'over'
  const waiting = waitingElsewhere(useTurns().data)
  const next = seated && waiting[0]
  const advice = whatNow(view, yourMove)
  const figures = fixture && (!view.result || view.result.by === 'deadline')
  if (!advice && !next && !guest && !figures) return null
  return (
    <section className={clsx('panel', styles.note)} aria-label={fixture ? 'Fixture' : 'Slow duel'}>
      {figures && <FixtureNote view={view} />}
      {advice && <p>{advice}</p>}
      {next && (
        <Link href={matchPath(next.id)} className={clsx('button', !yourMove && 'primary')}>
          Next duel ({waiting.length} waiting)
        </Link>
      )}
      {guest && (
        <p className={styles.aside}>
          You are a guest, so this duel lives in this browser alone.{' '}
          <Link href={entrancePath('signup', matchPath(view.id))}>Sign up</Link> to keep it, and to
          play it anywhere.
        </p>
      )}
    </section>
  )
}
