import { usePlayer } from '../../data/identity.ts'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { DeadEnd, Loading } from '../../ui/Placeholder.tsx'
import styles from './History.module.css'
import { OwnHistory } from './History.tsx'

export default function OwnHistoryPage() {
  const player = usePlayer()
  if (player === undefined) return <Loading />
  if (!player)
    return <DeadEnd title="No duels yet" message="Fight one, or sign in to find yours." />
  return (
    <div className={styles.page}>
      <header className="masthead">
        <PageTitle title="Your past duels" />
        <p className="soft">Only you see this list, so it has your unlisted duels too.</p>
      </header>
      <OwnHistory />
    </div>
  )
}
