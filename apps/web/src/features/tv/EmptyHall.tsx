import { Link } from 'wouter'
import { Scene } from '../../scene/Scene.tsx'
import { Failure } from '../../ui/Failure.tsx'
import styles from './EmptyHall.module.css'

export const EmptyHall = ({ failure }: { failure: string | undefined }) => (
  <section className={styles.empty}>
    <Scene className={styles.hall}>{null}</Scene>
    <h2>{failure ? 'The hall is out of sight' : 'The floor is empty'}</h2>
    <p className="soft">Keep your seat. The next duel will appear here by itself.</p>
    <Failure message={failure} />
    {!failure && (
      <Link href="/" className="button primary">
        Take the floor yourself
      </Link>
    )}
  </section>
)
