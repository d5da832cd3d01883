import type { Place } from '@wandplay/rules/look'
import type { Needs } from '../../core/core.ts'
import type { Ending, Origin } from '../../core/matches/origin.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { Outbox } from '../../platform/database/outbox.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { markCharacters } from './aftermath.ts'
import { TELL_TABLE } from './jobs.ts'
import { seatComers } from './reinforcements.ts'

async function endEncounter(tx: Tx, outbox: Outbox, { match, last: { at } }: Ending) {
  const where = { encounters: { some: { id: match.charter.id } } }
  const { id } = await tx.table.findFirstOrThrow({ where })
  // First, so that the story tells of it before what came of it.
  const ending = { at: new Date(at), content: { kind: 'encounter' }, secret: false }
  await tx.tableNote.create({ data: { tableId: id, matchId: match.charter.id, ...ending } })
  // One that was called off unread leaves its characters as they came.
  if (match.lastState !== undefined) await markCharacters(tx, id, match, match.result, new Date(at))
  await outbox.add(tx, TELL_TABLE, { table: id })
}

/** An encounter. */
export const tableOrigin = ({
  db,
  outbox,
  notices,
}: Needs<'db' | 'outbox' | 'notices'>): Origin => ({
  name: 'table',

  async describe(ids) {
    const encounters = await db.match.findMany({
      where: { id: { in: ids } },
      select: {
        id: true,
        place: true,
        table: { select: { id: true, name: true, referee: { select: PUBLIC_PLAYER }, bars: true } },
      },
    })
    return encounters.map(({ id, place, table }) => {
      if (!table) return { id }
      const { bars, ...shown } = table
      const barred = bars.map(({ playerId }) => playerId)
      return { id, table: { ...shown, ...(place && { place: place as Place }) }, barred }
    })
  },

  reinforced: (tx, match, comers) => seatComers({ outbox, notices }, tx, match, comers),

  async ended(tx, endings) {
    for (const ending of endings) await endEncounter(tx, outbox, ending)
  },

  rematch() {
    throw new Refusal('table.refused', 'The game master begins the next encounter.')
  },

  dependsOn: (refereeId) => ({ table: { refereeId } }),
})
