import { isSlow, type MatchSummary, type OwnDuel, type Turns } from '@wandplay/protocol'
import pMap from 'p-map'
import type { Needs } from '../../core/core.ts'
import { isAlone } from '../../core/matches/built-ins.ts'
import { awaitedPlayers } from '../../core/matches/slow-turns.ts'
import { Prisma } from '../../generated/prisma/client.ts'
import { Outage } from '../../platform/runtime/refusal.ts'
import { fixtureDeadlines } from '../tournaments/stored.ts'
import type { LobbyNeeds } from './lobby.ts'
import { seatsOf, summaries } from './lobby.ts'

const MAX_OWN_DUELS = 1000
const AT_ONCE = 8

type Wait = Pick<OwnDuel, 'waitsOn' | 'deadline'>

const ON_OTHERS: Wait = { waitsOn: 'others', deadline: null }

const soonestFirst = (one: OwnDuel, other: OwnDuel) =>
  (one.deadline ?? Number.MAX_VALUE) - (other.deadline ?? Number.MAX_VALUE)

/** A player's unfinished matches, and whom each waits on. A slow one is not loaded for this. */
export async function readTurns(
  services: LobbyNeeds & Needs<'matches'>,
  player: string,
): Promise<Turns> {
  const { db, matches, time } = services
  const refereed = Prisma.sql`SELECT e.id FROM "Table" t JOIN "Match" e ON e."tableId" = t.id
    WHERE t."refereeId" = ${player} AND e.status = 'playing'`
  const duels = await summaries(
    services,
    Prisma.sql`m.status IN ('open', 'playing') AND m.id IN (${seatsOf(player)} UNION ${refereed})`,
    MAX_OWN_DUELS,
  )
  const slowIds = duels.filter(({ clock }) => isSlow(clock)).map(({ id }) => id)
  const rows = slowIds.length
    ? await db.slowTurn.findMany({ where: { matchId: { in: slowIds } } })
    : []
  const slowTurns = new Map(rows.map((row) => [row.matchId, row]))
  const clockless = duels.filter(({ clock, tournament }) => tournament && clock === 'none')
  const deadlines = await fixtureDeadlines(
    db,
    clockless.map(({ id }) => id),
  )

  const waitOn = (awaited: string[], deadline: number | null | undefined): Wait => ({
    waitsOn: awaited.includes(player) ? 'you' : 'others',
    deadline: deadline ?? null,
  })

  async function waitIn({ id, status, clock, seats }: MatchSummary): Promise<Wait> {
    const slow = slowTurns.get(id)
    if (slow) return waitOn(slow.awaited, slow.deadline?.getTime())
    if (status !== 'playing' || isSlow(clock)) return ON_OTHERS
    const practice = isAlone(seats.map((seat) => seat.player?.id ?? null))
    if (practice && !seats.some(({ character }) => character))
      return { waitsOn: 'nobody', deadline: null }
    return matches
      .read(id, (live) =>
        waitOn(awaitedPlayers(live.match), live.match.turn?.deadline ?? deadlines.get(id)),
      )
      .catch((error) => {
        // One that was set aside must not hide the rest.
        if (error instanceof Outage) throw error
        return ON_OTHERS
      })
  }

  const own = await pMap(duels, async (duel) => ({ ...duel, ...(await waitIn(duel)) }), {
    concurrency: AT_ONCE,
  })
  return { duels: own.sort(soonestFirst), time: time.now() }
}
