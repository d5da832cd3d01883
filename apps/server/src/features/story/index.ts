import { readNotation, rollNotation } from '@wandplay/rules'
import type { Core, Feature } from '../../core/core.ts'
import { freeDice } from '../../platform/runtime/dice.ts'
import { invalid, Refusal } from '../../platform/runtime/refusal.ts'
import { assertAdmitted } from '../tables/admission.ts'
import { addEntry, assertMayWrite, atTable, changeEntry, entryAt } from './entering.ts'
import { write } from './journal.ts'
import { readStory } from './pages.ts'
import { storyPlayers } from './players.ts'
import { propose } from './proposals.ts'
import { rule } from './rulings.ts'
import { declare, tellOutcome } from './spells.ts'
import { contentOf } from './stored.ts'
import { viewerAt } from './viewer.ts'

/** A table's story: its dice, its journal, and what its players ask of the game master. */
export function storyFeature(core: Core): Feature {
  const { db } = core
  return {
    routes: {
      async 'GET /api/tables/:id/story'({ params, caller, query }) {
        await assertAdmitted(db, params.id, caller?.id, query.key)
        return readStory(db, await viewerAt(db, params.id, caller?.id), query)
      },

      async 'POST /api/tables/:id/roll'(call) {
        const { dice, reason, hidden } = call.body
        const notation = readNotation(dice)
        if ('refusal' in notation) throw invalid(notation.refusal)
        if (reason) await assertMayWrite(core, call)
        const entry = await addEntry(core, call, ({ caller, isReferee }) => ({
          content: {
            kind: 'roll',
            dice: notation.text,
            reason,
            ...rollNotation(notation, freeDice),
          },
          secret: hidden,
          readerId: hidden && !isReferee ? caller.id : null,
        }))
        if (entry.kind !== 'roll') throw invalid('key: it belongs to another entry')
        return entry
      },

      async 'POST /api/tables/:id/write'(call) {
        await assertMayWrite(core, call)
        return addEntry(core, call, (locked) => write(locked, call.body))
      },
      async 'POST /api/tables/:id/cast'(call) {
        if (call.body.intent) await assertMayWrite(core, call)
        return addEntry(core, call, (locked) => declare(locked, call.body))
      },
      async 'POST /api/tables/:id/propose'(call) {
        // A sheet has names on it too.
        await assertMayWrite(core, call)
        return addEntry(core, call, (locked) => propose(locked, call.body))
      },
      'PUT /api/tables/:id/story/:entry/ruling': (call) =>
        changeEntry(core, call, (locked, row) => rule(locked, row, call.body.ruling)),
      async 'PUT /api/tables/:id/story/:entry/outcome'(call) {
        await assertMayWrite(core, call)
        return changeEntry(core, call, (locked, row) => tellOutcome(locked, row, call.body.text))
      },

      async 'PUT /api/tables/:id/story/:entry'(call) {
        await assertMayWrite(core, call)
        return changeEntry(core, call, (locked, row) => write(locked, call.body, row))
      },
      'DELETE /api/tables/:id/story/:entry': (call) =>
        atTable(core, call, async (locked, viewer) => {
          const row = await entryAt(locked, viewer, call.params.entry)
          if (row.authorId !== viewer.id) throw invalid('Only its author can take that back.')
          if (!row.characterId && contentOf(row).kind !== 'writing') {
            throw new Refusal('story.settled', 'What has happened stays in the story.')
          }
          await locked.tx.tableNote.delete({ where: { id: row.id } })
        }),
    },
    players: storyPlayers(core),
  }
}
