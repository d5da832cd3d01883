import { isSlow, type MatchSummary, type OwnDuel, type Turns } from '@wandplay/protocol'
import pMap from 'p-map'
import { Prisma } from '../generated/prisma/client.ts'
import { isAlone } from '../matches/built-ins.ts'
import { seatsOf, summaries } from '../matches/lobby.ts'
import { awaitedPlayers } from '../matches/slow-turns.ts'
import { Outage } from '../refusal.ts'
import type { Services } from '../services.ts'

const MAX_OWN_DUELS = 1000
const AT_ONCE = 8

type Standing = Pick<OwnDuel, 'waitsOn' | 'deadline'>

const ON_OTHERS: Standing = { waitsOn: 'others', deadline: null }

const soonestFirst = (one: OwnDuel, other: OwnDuel) =>
  (one.deadline ?? Number.MAX_VALUE) - (other.deadline ?? Number.MAX_VALUE)

/** A player's unfinished matches, and whom each waits on. A slow one is not loaded for this. */
export async function readTurns(services: Services, player: string): Promise<Turns> {
  const { db, hall, time } = services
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

  const standing = (awaited: string[], deadline: number | null | undefined): Standing => ({
    waitsOn: awaited.includes(player) ? 'you' : 'others',
    deadline: deadline ?? null,
  })

  async function standingIn({ id, status, clock, seats }: MatchSummary): Promise<Standing> {
    const slow = slowTurns.get(id)
    if (slow) return standing(slow.awaited, slow.deadline?.getTime())
    if (status !== 'playing' || isSlow(clock)) return ON_OTHERS
    const practice = isAlone(seats.map((seat) => seat.player?.id ?? null))
    if (practice && !seats.some(({ character }) => character))
      return { waitsOn: 'nobody', deadline: null }
    return hall
      .visit(id, (live) =>
        live.read(() => standing(awaitedPlayers(live.match), live.match.turn?.deadline)),
      )
      .catch((error) => {
        // One that was set aside must not hide the rest.
        if (error instanceof Outage) throw error
        return ON_OTHERS
      })
  }

  const own = await pMap(duels, async (duel) => ({ ...duel, ...(await standingIn(duel)) }), {
    concurrency: AT_ONCE,
  })
  return { duels: own.sort(soonestFirst), time: time.now() }
}
