import { MAX_RULINGS } from '@wandplay/rules/match'
import type { Needs } from '../../core/core.ts'
import type { JobKind } from '../../platform/database/outbox.ts'

// A match cannot be reached from inside a table's transaction, so these follow it.

export const BEGIN: JobKind<{ match: string; referee: string }> = 'begin an encounter'

/** Gives a seat to a member, or to the game master if they have one already, or have left. */
export const HAND_OVER: JobKind<{
  table: string
  match: string
  seat: number
  playerId: string | null
}> = 'hand a seat over'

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

  outbox.handle(HAND_OVER, async ({ table, match, seat, playerId }) => {
    const member = playerId && (await db.tableMember.count({ where: { tableId: table, playerId } }))
    await matches.use(match, (live) =>
      live.submit(({ charter: { referee }, players, turn, rulings }) => {
        // A seat can always be taken away, but only given while there is room for rulings.
        const given =
          member && !players.with(seat, null).includes(playerId) && rulings.length < MAX_RULINGS
        const player = given ? playerId : referee?.player
        if (!turn || !player || players[seat] === player) return { repeat: true }
        return { input: { type: 'ruling', ruling: { type: 'hand-over', seat, player } } }
      }),
    )
  })
}
