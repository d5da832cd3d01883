import { Link } from 'wouter'
import { ACADEMY_PATH } from '../../data/paths.ts'
import { useCall } from '../../data/useCall.ts'
import { Portrait } from '../../scene/Portrait.tsx'
import styles from './Academy.module.css'

/** On a profile, the opponents beaten. Until there is one, there is no shelf. */
export function AcademyShelf({ name }: { name: string }) {
  const { data } = useCall('GET /api/players/:name/academy', { params: { name } })
  if (!data?.beaten.length) return null
  const { beaten, total } = data
  return (
    <section className="panel" aria-label="Academy">
      <header className={styles.heading}>
        <h2>Academy</h2>
        <Link href={ACADEMY_PATH}>
          {beaten.length === total ? 'Graduate' : `${beaten.length} of ${total} beaten`}
        </Link>
      </header>
      <ol className={styles.shelf}>
        {beaten.map((player) => (
          <li key={player.id} title={player.name}>
            <Portrait of={player} />
            <span className="visually-hidden">{player.name}</span>
          </li>
        ))}
      </ol>
    </section>
  )
}
