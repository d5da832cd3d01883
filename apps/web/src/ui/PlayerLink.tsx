import type { Player } from '@wandplay/protocol'
import { Link } from 'wouter'

export const profilePath = (name: string) => `/players/${encodeURIComponent(name)}`

const MARKS = { guest: 'guest', builtin: 'bot' }

/** Follows the name of a bot account. */
export const BotMark = ({ of }: { of: Pick<Player, 'bot'> | null | undefined }) =>
  of?.bot && (
    <>
      {' '}
      <small className="badge">bot</small>
    </>
  )

/** A player's name. Only an account has a profile; a guest, who may take any name, is marked. */
export function PlayerLink({ player }: { player: Pick<Player, 'name' | 'kind' | 'bot'> | null }) {
  if (!player) return <i className="soft">Open seat</i>
  const name = <bdi>{player.name}</bdi>
  if (player.kind === 'account') {
    return (
      <span>
        <Link href={profilePath(player.name)}>{name}</Link>
        <BotMark of={player} />
      </span>
    )
  }
  if (player.kind === 'deleted') return <i className="soft">{name}</i>
  return (
    <span>
      {name} <small className="badge">{MARKS[player.kind]}</small>
    </span>
  )
}
