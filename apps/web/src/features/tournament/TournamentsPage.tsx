import type { WandplayError } from '@wandplay/client'
import type { TournamentList as Lists } from '@wandplay/protocol'
import useSWR from 'swr'
import { Link } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { server, WHILE_RETRYABLE } from '../../data/server.ts'
import { OutOfDate } from '../../ui/OutOfDate.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { TournamentList } from './TournamentList.tsx'
import styles from './TournamentsPage.module.css'
import { Trophy } from './Trophy.tsx'

const NEW = '/tournaments/new'
const REFRESH_MS = 20_000

export default function TournamentsPage() {
  const enrolled = usePlayer()?.kind === 'account'
  const { data, error, mutate } = useSWR<Lists, WandplayError>(
    'tournaments',
    server.tournaments.list,
    { ...WHILE_RETRYABLE, refreshInterval: REFRESH_MS, dedupingInterval: 0 },
  )
  if (!data && error) {
    return <Unavailable title="The tournaments cannot be shown" error={error} retry={mutate} />
  }
  if (!data) return <Loading>Reading the notice board…</Loading>
  const others = data.current.filter(({ id }) => !data.yours.some((own) => own.id === id))
  return (
    <div className={styles.page}>
      <header className={styles.heading}>
        <Trophy />
        <div>
          <PageTitle title="Tournaments" />
          <p className="soft">
            Knockout or Swiss, in any discipline. Share one link, and the rounds run themselves.
          </p>
        </div>
        <Link href={enrolled ? NEW : entrancePath('signup', NEW)} className="button primary">
          {enrolled ? 'Open a tournament' : 'Sign up to open one'}
        </Link>
      </header>
      {error && <OutOfDate />}
      <TournamentList title="Yours" tournaments={data.yours} />
      <TournamentList
        title="Open and under way"
        tournaments={others}
        empty={
          data.current.length > 0
            ? 'No others just now.'
            : 'None just now. Any account can open one.'
        }
      />
      <TournamentList title="Finished" tournaments={data.finished} />
    </div>
  )
}
