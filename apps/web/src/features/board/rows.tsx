import { matchPath, type Player, type Posting, type Seeker } from '@wandplay/protocol'
import type { ReactNode } from 'react'
import { Link, useLocation } from 'wouter'
import { ensurePlayer, usePlayer } from '../../data/identity.ts'
import { entrancePath } from '../../data/paths.ts'
import { server } from '../../data/server.ts'
import type { useAct } from '../../data/useAct.ts'
import { refresh } from '../../data/useCall.ts'
import { FLAGSHIP, listingOf } from '../../disciplines/registry.ts'
import { tellPace } from '../../match/durations.ts'
import { Portrait } from '../../scene/Portrait.tsx'
import { Button } from '../../ui/Button.tsx'
import { OnlineMark } from '../../ui/OnlineMark.tsx'
import { PlayerLink } from '../../ui/PlayerLink.tsx'
import { Rating } from '../../ui/Rating.tsx'
import styles from './Board.module.css'

/** One for the whole board, since a row that was refused is about to go. */
export type Acting = ReturnType<typeof useAct>

interface RowProps extends Pick<Posting, 'rating' | 'online' | 'discipline' | 'rated'> {
  player: Player | null
  terms: string
  children: ReactNode
}

const Row = ({ player, rating, online, discipline, rated, terms, children }: RowProps) => (
  <li>
    <span className={styles.face}>
      {player && <Portrait of={player} />}
      <OnlineMark online={online} />
    </span>
    <div className={styles.who}>
      {player ? <PlayerLink player={player} /> : <i>A member</i>} {rating && <Rating {...rating} />}{' '}
      {rated && <small className="badge">Rated</small>}
      <small className={styles.terms}>
        <span>{terms}</span> {discipline !== FLAGSHIP.id && <i>{listingOf(discipline)?.title}</i>}
      </small>
    </div>
    {children}
  </li>
)

interface AcceptProps {
  acting: Acting
  name: string
  rated: boolean
  /** Gives the duel. */
  begin(): Promise<string>
}

function Accept({ acting, name, rated, begin }: AcceptProps) {
  const [path, navigate] = useLocation()
  const enrolled = usePlayer()?.kind === 'account'
  if (rated && !enrolled) {
    return (
      <Link
        href={entrancePath('signin', path)}
        className="button"
        aria-label={`Sign in to duel ${name}`}
      >
        Sign in
      </Link>
    )
  }
  const accept = async () =>
    navigate(matchPath(await begin().finally(() => refresh('GET /api/board'))))
  return (
    <Button
      look="primary"
      aria-label={`Duel ${name}`}
      off={acting.busy}
      onClick={() => acting.act(accept)}
    >
      Duel
    </Button>
  )
}

export function SeekerRow({ seeker, acting }: { seeker: Seeker; acting: Acting }) {
  const params = { id: seeker.id }
  const begin = async () => (await server.call('POST /api/seeks/:id/accept', { params })).id
  return (
    <Row {...seeker} online rated terms="Seeking now">
      <Accept acting={acting} name={seeker.player?.name ?? 'a member'} rated begin={begin} />
    </Row>
  )
}

export function PostingRow({ posting, acting }: { posting: Posting; acting: Acting }) {
  const { id, host, clock, rated, custom } = posting
  const own = usePlayer()?.id === host.id

  async function sit() {
    await ensurePlayer()
    await server.call('POST /api/matches/:id/seats', { params: { id } })
    return id
  }
  async function withdraw() {
    await server.send('abort', { match: id })
    await Promise.all([refresh('GET /api/board'), refresh('GET /api/turns')])
  }

  return (
    <Row {...posting} player={host} terms={tellPace(clock) + (custom ? ', own terms' : '')}>
      {own ? (
        <Button look="quiet small" off={acting.busy} onClick={() => acting.act(withdraw)}>
          Withdraw
        </Button>
      ) : custom ? (
        // The host has set the rules or the sheets, so nobody accepts without seeing them.
        <Link href={matchPath(id)} className="button" aria-label={`See terms of ${host.name}`}>
          See terms
        </Link>
      ) : (
        <Accept acting={acting} name={host.name} rated={rated} begin={sit} />
      )}
    </Row>
  )
}
