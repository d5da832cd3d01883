import { pathOf } from '@wandplay/client'
import clsx from 'clsx'
import { Link } from 'wouter'
import { navigate, useSearch } from 'wouter/use-browser-location'
import { usePlayer } from '../../data/identity.ts'
import { inDiscipline } from '../../data/paths.ts'
import { useCall } from '../../data/useCall.ts'
import { DisciplinePicker } from '../../disciplines/DisciplinePicker.tsx'
import type { Listing } from '../../match/screen.ts'
import { DownloadLink } from '../../ui/DownloadLink.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { Pager, pageIn } from '../../ui/Pager.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { Segmented } from '../../ui/Segmented.tsx'
import { counted } from '../../ui/Tally.tsx'
import { useSettled } from '../../ui/useSettled.ts'
import { SeekButton } from '../queue/SeekButton.tsx'
import { CurrentSeason } from '../seasons/CurrentSeason.tsx'
import { EmptyLadder } from './EmptyLadder.tsx'
import styles from './LadderPage.module.css'
import { LadderTable } from './LadderTable.tsx'
import { OnlineBots } from './OnlineBots.tsx'
import { RankLegend } from './RankLegend.tsx'

export default function LadderPage({ listing }: { listing: Listing }) {
  const player = usePlayer()
  // Not `useSearchParams`, which decodes twice and would turn a typed %41 into A.
  const params = new URLSearchParams(useSearch())
  const path = inDiscipline('/ladder', listing.id)
  const bots = params.get('bots') === 'true'
  const hrefOf = (fields: Record<string, string>, ofBots = bots) => {
    const given = Object.entries({ bots: ofBots ? 'true' : '', ...fields }).filter(
      ([, value]) => value,
    )
    return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path
  }
  const typed = params.get('search') ?? ''
  const settled = useSettled(typed.trim())
  const query = {
    discipline: listing.id,
    bots,
    page: pageIn(params),
    search: typed && settled,
    around: params.get('around') ?? '',
  }
  // The query comes back with its answer, which stays on the page while the next is fetched.
  const { data, error, isLoading } = useCall(
    'GET /api/ladder',
    { query },
    { extend: async (answer) => ({ ...(await answer), asked: query }), keepPreviousData: true },
  )
  const { search = '', around = '' } = data?.asked ?? {}
  const sought = data?.players.find(({ name }) => name.toLowerCase() === around.toLowerCase())
  const deserted = data?.total === 0 && !search && !typed

  return (
    <div className={styles.page}>
      <DisciplinePicker base="/ladder" current={listing.id} search={bots ? '?bots=true' : ''} />
      <header className={styles.heading}>
        <p className="eyebrow">{listing.title}</p>
        <PageTitle title={bots ? 'The bots’ ladder' : 'The ladder'} />
        {!bots && !deserted && (
          <SeekButton discipline={listing.id} className="button primary">
            Play a rated duel
          </SeekButton>
        )}
      </header>
      {!bots && <CurrentSeason discipline={listing.id} className={styles.across} />}
      <section className={clsx('parchment', styles.sheet)} aria-busy={isLoading}>
        <Segmented
          label="Whose ladder"
          className={styles.whose}
          options={[false, true]}
          value={bots}
          onChange={(ofBots) => navigate(hrefOf({}, ofBots))}
        >
          {(ofBots) => (ofBots ? 'Bots' : 'People')}
        </Segmented>
        {bots && <OnlineBots discipline={listing.id} />}
        {!deserted && (
          <search className={styles.tools}>
            <input
              type="search"
              aria-label="Find a duelist"
              placeholder="Find a duelist"
              maxLength={64}
              value={typed}
              onChange={({ target: { value } }) =>
                navigate(hrefOf({ search: value }), {
                  replace: true,
                })
              }
            />
            {player?.kind === 'account' && (
              <Link href={hrefOf({ around: player.name }, player.bot)} className="button">
                Where am I?
              </Link>
            )}
          </search>
        )}
        <Failure message={error?.message} />
        {!data && !error && <Loading>Unrolling the ladder…</Loading>}
        {data && (
          <>
            <p className={styles.count} role="status">
              {around && !sought && (
                <>
                  <bdi>{around}</bdi> is not on the ladder. It takes one rated duel.{' '}
                </>
              )}
              {data.total > 0 &&
                `${counted(data.total, data.asked.bots ? 'bot' : 'duelist')}${search ? ' found' : ''}`}
            </p>
            {data.players.length > 0 ? (
              <LadderTable {...data} ownId={player?.id} sought={sought} />
            ) : (
              <EmptyLadder ladder={data} search={search} bots={data.asked.bots} />
            )}
            <Pager
              label="Pages of the ladder"
              page={data.page}
              pages={data.pages}
              more={data.page < data.pages}
              hrefOf={(page) => hrefOf({ search, page: `${page}` })}
              onTurn={() => scrollTo(0, 0)}
            />
            {data.total > 0 && (
              <div className={styles.download}>
                <DownloadLink
                  href={pathOf('GET /api/ladder.csv', { query: { discipline: listing.id, bots } })}
                >
                  Download the whole ladder as CSV
                </DownloadLink>
              </div>
            )}
          </>
        )}
      </section>
      {data && <RankLegend discipline={listing.id} reckoning={data.reckoning} />}
    </div>
  )
}
