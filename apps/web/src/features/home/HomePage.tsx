import { useMe } from '../../data/identity.ts'
import { Loading } from '../../ui/Placeholder.tsx'
import { Disciplines } from './Disciplines.tsx'
import { Greeting } from './Greeting.tsx'
import { Hall } from './Hall.tsx'
import styles from './HomePage.module.css'
import { Opponents } from './Opponents.tsx'
import { Welcome } from './Welcome.tsx'

export default function HomePage() {
  const { data, error } = useMe()
  if (!data && !error) return <Loading />
  const player = data?.player ?? null
  return (
    <>
      {player?.kind === 'account' ? <Greeting player={player} /> : <Welcome />}
      <div className={styles.below}>
        <Hall player={player} />
        <Opponents />
        <Disciplines />
      </div>
    </>
  )
}
