import { Link, useSearchParams } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { useTournaments } from '../../data/useTournament.ts'
import { OutOfDate } from '../../ui/OutOfDate.tsx'
import { Pager, pageIn } from '../../ui/Pager.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { TournamentList } from './TournamentList.tsx'
import styles from './TournamentsPage.module.css'
import { Trophy } from './Trophy.tsx'

const NEW = '/tournaments/new'

export default function TournamentsPage() {
  const enrolled = usePlayer()?.kind === 'account'
  const page = pageIn(useSearchParams()[0])
  const { data, error, mutate } = useTournaments(page)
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
            Knockout, Swiss or league, in any discipline. Share one link, and the rounds run
            themselves.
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
          page > 1 || data.current.length > 0
            ? undefined
            : 'None just now. Any account can open one.'
        }
      />
      <TournamentList title="Finished" tournaments={data.finished} />
      <Pager
        label="Pages of tournaments"
        page={page}
        more={data.more}
        hrefOf={(to) => `/tournaments?page=${to}`}
        onTurn={() => scrollTo(0, 0)}
      />
    </div>
  )
}
