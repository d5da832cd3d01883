import type { Needs } from '../../core/core.ts'
import type { PlayerData } from '../../core/players/players.ts'
import type { Tx } from '../../platform/database/database.ts'
import { TELL_TABLE } from '../tables/jobs.ts'
import { storiesOf } from './pages.ts'
import { ofKind, WAITING } from './stored.ts'

export function storyPlayers({ db, outbox }: Needs<'db' | 'outbox'>): PlayerData {
  async function tellTablesOf(tx: Tx, authorId: string) {
    const tables = await tx.tableNote.groupBy({ by: ['tableId'], where: { authorId } })
    for (const { tableId } of tables) await outbox.add(tx, TELL_TABLE, { table: tableId })
  }

  return {
    keys: ['TableNote.authorId', 'TableNote.readerId'],
    export: async (playerId) => ({ stories: storiesOf(db, playerId) }),

    async delete(tx, authorId) {
      await tellTablesOf(tx, authorId)
      // A spell that was cast is the character's, and stays.
      await tx.tableNote.deleteMany({
        where: { authorId, OR: [ofKind('roll'), ofKind('proposal'), WAITING] },
      })
    },

    async merge(tx, guestId, accountId) {
      // The two may have used the same keys.
      const data = { authorId: accountId, key: null }
      await tx.tableNote.updateMany({ where: { authorId: guestId }, data })
      await tx.tableNote.updateMany({ where: { readerId: guestId }, data: { readerId: accountId } })
    },

    idleGuest: { notesWritten: { none: {} }, notesReceived: { none: {} } },
  }
}
