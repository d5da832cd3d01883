import { Link } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { useCall } from '../../data/useCall.ts'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { DeadEnd, Loading } from '../../ui/Placeholder.tsx'
import { Findings } from './Findings.tsx'
import styles from './Insights.module.css'

export default function InsightsPage() {
  const player = usePlayer()
  const { data, error } = useCall('GET /api/me/insights', player ? {} : null)
  if (player === undefined) return <Loading />
  if (!player) {
    return <DeadEnd title="No duels to study" message="Fight a few, or sign in to find yours." />
  }
  return (
    <div className={styles.page}>
      <header className="masthead">
        <PageTitle title="Your insights" />
        <p className="soft">
          From your latest Wizardly Duels outside the academy, unlisted ones too.
        </p>
      </header>
      <section className="parchment" aria-labelledby="readable">
        <h2 id="readable">How readable are you?</h2>
        <Findings data={data} error={error} />
      </section>
      <p className={styles.ways}>
        <Link href="/puzzles/mistakes" className="button">
          Your mistakes as puzzles
        </Link>
        <Link href="/history" className="button">
          Your past duels
        </Link>
      </p>
    </div>
  )
}
