import { MAX_RULINGS } from '@wandplay/rules/match'
import type { Needs } from '../../core/core.ts'
import type { JobKind } from '../../platform/database/outbox.ts'

// A match cannot be reached from inside a table's transaction, so these follow it.

export const BEGIN: JobKind<{ match: string; referee: string }> = 'begin an encounter'

/** Gives a seat to whoever has its character now. If nobody does, or they have a seat, to the game master. */
export const HAND_OVER: JobKind<{ match: string; seat: number }> = 'hand a seat over'

export const READ_BARS: JobKind<{ match: string }> = 'tell an encounter who is barred'

/** Says only that a table has changed. Each member then reads what they may see of it. */
export const TELL_TABLE: JobKind<{ table: string }> = 'tell a table'

export const companyOf = (table: { refereeId: string; members: { playerId: string }[] }) => [
  table.refereeId,
  ...table.members.map(({ playerId }) => playerId),
]

export function tableJobs({
  outbox,
  matches,
  db,
  news,
}: Needs<'outbox' | 'matches' | 'db' | 'news'>) {
  outbox.handle(TELL_TABLE, async ({ table: id }) => {
    const table = await db.table.findUnique({ where: { id }, include: { members: true } })
    news.publish(`table:${id}`, table ? companyOf(table) : [])
  })

  outbox.handle(BEGIN, ({ match, referee }) => matches.begin(match, referee))

  outbox.handle(READ_BARS, ({ match }) => matches.refreshDetails(match))

  outbox.handle(HAND_OVER, async ({ match, seat }) => {
    const where = { seats: { some: { matchId: match, seat } } }
    const playerId = (await db.character.findFirst({ where, select: { playerId: true } }))?.playerId
    await matches.use(match, (live) =>
      live.submit(({ charter: { referee }, players, turn, rulings }) => {
        // A seat can always be taken away, but only given while there is room for rulings.
        const given =
          playerId && !players.with(seat, null).includes(playerId) && rulings.length < MAX_RULINGS
        const player = given ? playerId : referee?.player
        if (!turn || !player || players[seat] === player) return { repeat: true }
        return { input: { type: 'ruling', ruling: { type: 'hand-over', seat, player } } }
      }),
    )
  })
}
