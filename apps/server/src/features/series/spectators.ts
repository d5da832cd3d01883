import type { Spectators } from '@wandplay/protocol'
import { sumOf } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import { noSuchMatch } from '../../core/matches/store.ts'
import { SHOWS_PRESENCE } from '../../core/players/online.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'

const NAMED = 30

/** Only accounts are named, since a guest can take any name, and cannot choose to hide. */
export async function readSpectators(
  { db, audience, holdings }: Needs<'db' | 'audience' | 'holdings'>,
  id: string,
): Promise<Spectators> {
  if (!(await db.match.count({ where: { id } }))) throw noSuchMatch()
  await holdings.take(id)
  const tabs = audience.spectators.at(id)
  const watchers = audience.watchers(id) - sumOf([...tabs.values()]) + tabs.size
  const players = await db.player.findMany({
    where: { id: { in: [...tabs.keys()] }, account: { banned: false }, ...SHOWS_PRESENCE },
    select: PUBLIC_PLAYER,
    orderBy: { name: 'asc' },
    take: NAMED,
  })
  return { players, watchers }
}
