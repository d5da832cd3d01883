import { matchPath, type Tournament, tournamentPath } from '@wandplay/protocol'
import clsx from 'clsx'
import { Link, useParams } from 'wouter'
import { type Board, placePath, seriesPath } from '../../data/boards.ts'
import { replayPath } from '../../data/paths.ts'
import layout from '../../match/layout.module.css'
import { RoundLog } from '../../match/RoundLog.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { OutOfDate } from '../../ui/OutOfDate.tsx'
import { OverlayLink } from '../../ui/OverlayLink.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { DeadEnd, Loading } from '../../ui/Placeholder.tsx'
import { SharedLink } from '../../ui/SharedLink.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { Chat } from '../chat/Chat.tsx'
import { Floor, toldOf } from '../gallery/Floor.tsx'
import { Spectators } from '../gallery/Spectators.tsx'
import { useWatchedDuel } from '../gallery/useWatchedDuel.ts'
import { Countdown } from '../tournament/Countdown.tsx'
import { isUndecided, latestDuelOf, nextDuelAt } from './board.ts'
import { Interval } from './Interval.tsx'
import { Matchup } from './Matchup.tsx'
import { Scoreboard } from './Scoreboard.tsx'
import styles from './SeriesPage.module.css'
import { useBoard } from './useBoard.ts'
import { tellPairing } from './wording.ts'

/** The page's own link and its overlay's. With no `board`, they follow the top board. */
const Links = ({ id, board }: { id: string; board?: Board | undefined }) => (
  <Fold title="Share or stream">
    <div className="stack">
      <SharedLink label="Link to this page" url={location.origin + seriesPath(id, board)} />
      <OverlayLink of="tournament" id={id} part={placePath(board)} />
    </div>
  </Fold>
)

function Show({ board, top }: { board: Board; top: boolean }) {
  const { tournament, series } = board
  const { view, error, online } = useWatchedDuel(latestDuelOf(board))
  const told = view && toldOf(view)
  const shown = { board, match: view?.id }
  const [opener] = series.duels
  const ended = series.duels.filter(({ outcome }) => outcome)
  return (
    <div className={layout.duel}>
      <PageTitle title={`${tellPairing(board)} · ${tournament.name}`} className="visually-hidden" />
      <Floor
        told={told}
        offline={!online && !error && series.duels.length > 0}
        above={<Scoreboard {...shown} />}
      >
        <Interval {...shown} />
      </Floor>
      <div className={layout.side}>
        <Failure message={error?.message} />
        {view && view.seat !== null && !view.result && (
          <Link href={matchPath(view.id)} className="button primary">
            Return to your duel
          </Link>
        )}
        {tournament.format === 'league' && isUndecided(board) && (
          <p className={clsx('notice', layout.stakes)}>
            A league’s duelists play when they can, so a move may be long in coming.
            {top && ' This page goes to whichever fixture is being played.'}
          </p>
        )}
        {view && <Spectators view={view} />}
        {/* Its duels share one gallery, which goes by the name of any of them. */}
        {opener && (
          <Chat
            room={`gallery:${opener.match}`}
            title="The gallery"
            version={`${isUndecided(board)} ${view?.status}`}
          />
        )}
        {nextDuelAt(board) === null && <Matchup {...shown} />}
        {told && <RoundLog {...told} />}
        <nav className={clsx('row', styles.onward)} aria-label="More of this tournament">
          {ended.map(({ match }, index) => (
            <Link key={match} href={replayPath(match)} className="button small">
              {tournament.bestOf > 1 || series.duels.length > 1
                ? `Replay duel ${index + 1}`
                : 'Replay the duel'}
            </Link>
          ))}
          {!top && series.verdict && tournament.status === 'running' && (
            <Link href={seriesPath(tournament.id)} className="button small primary">
              Follow the top board
            </Link>
          )}
          <Link href={tournamentPath(tournament.id)} className="button small">
            To the tournament
          </Link>
        </nav>
        <Links id={tournament.id} board={top ? undefined : board} />
      </div>
    </div>
  )
}

/** A link may go round before there is anything to see. */
function NothingYet({ tournament, top }: { tournament: Tournament; top: boolean }) {
  const { id, name, status, startsAt, time } = tournament
  const back = (
    <Link href={tournamentPath(id)} className="button primary">
      To the tournament
    </Link>
  )
  if (top && (status === 'open' || status === 'running')) {
    return (
      <div className={styles.waiting}>
        <PageTitle title={name}>
          <bdi>{name}</bdi>
        </PageTitle>
        <p>
          Keep your seat. The top board will appear here when the tournament begins
          {startsAt !== null && startsAt > time && (
            <>
              , <Countdown to={startsAt} />
            </>
          )}
          .
        </p>
        {back}
        <Links id={id} />
      </div>
    )
  }
  const message = top ? 'No duel was fought in it.' : 'It has no such series. Check the link.'
  return (
    <DeadEnd title={name} message={message}>
      {back}
    </DeadEnd>
  )
}

/** One link for a whole series, or for whichever is on a tournament's top board. */
export default function SeriesPage() {
  const params = useParams<Record<string, string | undefined>>()
  const { reading, board, finding } = useBoard(params)
  const { data, error, mutate } = reading
  const top = !params.round
  if (!data && error) {
    return <Unavailable title="This series cannot be shown" error={error} retry={mutate} />
  }
  if (!data || finding) return <Loading>Finding the series…</Loading>
  return (
    <>
      {error && <OutOfDate />}
      {board ? (
        <Show key={placePath(board)} board={board} top={top} />
      ) : (
        <NothingYet tournament={data} top={top} />
      )}
    </>
  )
}
