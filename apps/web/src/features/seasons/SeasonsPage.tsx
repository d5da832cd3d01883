import { LADDER_PAGE_SIZE, type Season, seasonPath } from '@wandplay/protocol'
import clsx from 'clsx'
import { Link, Redirect, useParams, useSearchParams } from 'wouter'
import { useMe } from '../../data/identity.ts'
import { inDiscipline } from '../../data/paths.ts'
import { useCall } from '../../data/useCall.ts'
import { listingOf } from '../../disciplines/registry.ts'
import { Pager, pageIn } from '../../ui/Pager.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { counted } from '../../ui/Tally.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { PinnedNotice } from '../club/PinnedNotice.tsx'
import { SeekButton } from '../queue/SeekButton.tsx'
import { Countdown } from '../tournament/Countdown.tsx'
import { momentOf } from '../tournament/wording.ts'
import { OwnPlace } from './CurrentSeason.tsx'
import { LIVE } from './live.ts'
import { SeasonList, useSeasons } from './SeasonList.tsx'
import { Podium, SeasonTable } from './SeasonTable.tsx'
import { SeasonTools } from './SeasonTools.tsx'
import styles from './seasons.module.css'
import { daysOf } from './wording.ts'

const UNAVAILABLE = 'This season cannot be shown'

const NOBODY_YET = {
  coming: 'The table opens with the season.',
  running: 'No rated duel has ended yet. The first name here could be yours.',
  over: 'No rated duel was fought in this season.',
}

function Timing({ season: { status, startsAt, endsAt } }: { season: Season }) {
  if (status === 'over') return 'It is over, and this is its final table.'
  const at = Date.parse(status === 'coming' ? startsAt : endsAt)
  return (
    <>
      It {status === 'coming' ? 'begins' : 'ends'} <Countdown to={at} />, on {momentOf(at)}.
    </>
  )
}

const Terms = ({ season: { minimumDuels, repeats, status, discipline } }: { season: Season }) => (
  <section className="panel" aria-labelledby="season-terms">
    <h2 id="season-terms">How it counts</h2>
    <p className="soft">
      Everyone starts at 1500, and every rated duel that ends within the season counts.{' '}
      {status !== 'over' && 'Anyone can join in at any time. '}
      {minimumDuels > 1 && `It takes ${counted(minimumDuels, 'duel')} to place. `}
      The first three win trophies. {repeats && status !== 'over' && 'The next follows at once.'}
    </p>
    <Link href={inDiscipline('/ladder', discipline)}>The lifetime ladder goes on beside it</Link>
  </section>
)

function SeasonPage({ id }: { id: string }) {
  const page = pageIn(useSearchParams()[0])
  const admin = useMe().data?.admin
  const {
    data: season,
    error,
    mutate,
  } = useCall(
    'GET /api/seasons/:id',
    { params: { id }, query: { page } },
    { ...LIVE, keepPreviousData: true },
  )
  if (error && !(season && error.retryable)) {
    return <Unavailable title={UNAVAILABLE} error={error} retry={mutate} />
  }
  if (!season) return <Loading>Unrolling the table…</Loading>

  const pages = Math.ceil(season.total / LADDER_PAGE_SIZE)
  return (
    <div className={styles.page}>
      <header className={styles.heading}>
        <p className="eyebrow">
          {listingOf(season.discipline)?.title} · {daysOf(season)}
        </p>
        <PageTitle title={season.name}>
          <bdi>{season.name}</bdi>
        </PageTitle>
        <p className="soft">
          <Timing season={season} /> <OwnPlace season={season} />
        </p>
        {season.status === 'running' && (
          <SeekButton discipline={season.discipline} className="button primary">
            Play a rated duel
          </SeekButton>
        )}
        <Podium season={season} />
      </header>
      {season.status !== 'over' && <PinnedNotice />}
      <section className={clsx('parchment', styles.sheet)} aria-label="The table">
        {season.standings.length > 0 ? (
          <SeasonTable season={season} />
        ) : (
          <p className={styles.blank}>
            {season.total > 0 ? 'The table ends before this page.' : NOBODY_YET[season.status]}
          </p>
        )}
        <Pager
          label="Pages of the table"
          page={page}
          pages={Math.max(1, pages)}
          more={page < pages}
          hrefOf={(to) => `${seasonPath(id)}?page=${to}`}
          onTurn={() => scrollTo(0, 0)}
        />
        {admin && <SeasonTools season={season} />}
      </section>
      <div className="stack">
        <Terms season={season} />
        <SeasonList shown={id} />
      </div>
    </div>
  )
}

/** Leads to a season that is running, or else to the latest. */
function AnySeason() {
  const { data, error, mutate, isValidating } = useSeasons(1)
  if (error && !data) return <Unavailable title={UNAVAILABLE} error={error} retry={mutate} />
  const season = data?.seasons.find(({ status }) => status === 'running') ?? data?.seasons[0]
  // What is remembered may name a season that has since ended, or been deleted.
  if (!data || (season && isValidating)) return <Loading />
  if (season) return <Redirect to={seasonPath(season.id)} replace />
  return (
    <div className={styles.alone}>
      <header className={styles.heading}>
        <PageTitle title="Seasons" />
        <p className="soft">
          In a season everyone starts level, and its end names a champion. An administrator sets its
          dates. Until then, there is <Link href="/ladder">the ladder</Link>.
        </p>
      </header>
      <SeasonList />
    </div>
  )
}

export default function SeasonsPage() {
  const { id } = useParams()
  return id ? <SeasonPage id={id} /> : <AnySeason />
}
