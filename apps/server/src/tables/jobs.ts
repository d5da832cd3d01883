import { MAX_RULINGS } from '@wandplay/rules/match'
import type { JobKind } from '../outbox.ts'
import type { Services } from '../services.ts'

// A match cannot be reached from inside a table's transaction, so these follow it.

export const BEGIN: JobKind<{ match: string; referee: string }> = 'begin an encounter'

/** Gives a seat to a member, or to the game master if they have one already, or have left. */
export const HAND_OVER: JobKind<{
  table: string
  match: string
  seat: number
  playerId: string | null
}> = 'hand a seat over'

export function tableJobs({ outbox, hall, db }: Services) {
  outbox.handle(BEGIN, ({ match, referee }) => hall.begin(match, referee))

  outbox.handle(HAND_OVER, async ({ table, match, seat, playerId }) => {
    const member = playerId && (await db.tableMember.count({ where: { tableId: table, playerId } }))
    await hall.visit(match, (live) =>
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
