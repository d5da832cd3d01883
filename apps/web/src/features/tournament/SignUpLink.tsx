import type { Tournament } from '@wandplay/protocol'
import { SharedLink } from '../../ui/SharedLink.tsx'
import styles from './TournamentPage.module.css'

export const SignUpLink = ({ tournament: { url, admitsBots } }: { tournament: Tournament }) => (
  <>
    <SharedLink label="Sign-up link" url={url} />
    {admitsBots && (
      <p className={styles.aside}>
        The example bot enters by it too: <code>npm run bot -- LINK NAME</code>
      </p>
    )}
  </>
)
