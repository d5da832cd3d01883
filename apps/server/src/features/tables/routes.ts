import type { Needs } from '../../core/core.ts'
import { assertMayWatch } from '../../core/matches/audience.ts'
import type { CallRequest, Routes } from '../../platform/http/routes.ts'
import { saveAs } from '../../platform/http/routes.ts'
import { newId } from '../../platform/runtime/ids.ts'
import { jsonOf } from '../../platform/workers/written.ts'
import type { Act } from './acts.ts'
import { ACTS, assertReferee, onCharacters, refereeOnly } from './acts.ts'
import { assertAdmitted } from './admission.ts'
import { importCharacters } from './characters.ts'
import { deleteTable } from './departures.ts'
import { writeHandbook } from './handbook.ts'
import type { TableNeeds } from './locked-table.ts'
import { LockedTable } from './locked-table.ts'
import { reinforce } from './reinforcements.ts'
import { writeAccount, writeCharacterFile } from './tasks.ts'
import { listTables, readTable } from './view.ts'

export function tableRoutes(
  parts: TableNeeds & Needs<'db' | 'limits' | 'matches' | 'audience'>,
): Routes {
  const { db, matches, audience, limits, workers } = parts
  const handbook = JSON.stringify(writeHandbook())

  const show = (
    id: string,
    {
      asker,
      caller,
      linkBase,
    }: Omit<CallRequest<'GET /api/tables/:id'>, 'params' | 'body' | 'query'>,
  ) => readTable(parts, asker, id, caller?.id, linkBase)

  const perform =
    <Body extends object>(act: Act<Body>) =>
    async (request: Omit<CallRequest<'POST /api/tables/:id/join'>, 'body'> & { body: Body }) => {
      const { caller, params, body } = request
      await LockedTable.hold(parts, caller, params.id, async (locked) => {
        const key = 'key' in body && typeof body.key === 'string' ? body.key : undefined
        await assertAdmitted(locked.tx, params.id, caller.id, key)
        await act(locked, body)
      })
      return show(params.id, request)
    }
  const acts = Object.entries(ACTS).map(([name, act]) => [
    `POST /api/tables/:id/${name}`,
    perform<never>(act),
  ])

  return {
    ...(Object.fromEntries(acts) as Routes),
    'GET /api/handbook': async () => handbook,
    'GET /api/tables': async ({ caller }) => (caller ? listTables(db, caller.id) : { tables: [] }),
    async 'POST /api/tables'(request) {
      const { caller, body, address } = request
      await limits.spend('tables', address)
      const data = { id: newId(), name: body.name, refereeId: caller.id }
      return show((await db.table.create({ data })).id, request)
    },
    async 'GET /api/tables/:id'(request) {
      const { params, caller, query } = request
      await assertAdmitted(db, params.id, caller?.id, query.key)
      return show(params.id, request)
    },
    async 'POST /api/tables/:id/reinforce'(request) {
      await reinforce(parts, request.caller, request.params.id, request.body)
      return show(request.params.id, request)
    },
    'DELETE /api/tables/:id': ({ caller, params }) =>
      LockedTable.hold(parts, caller, params.id, (locked) => refereeOnly(deleteTable)(locked, {})),

    async 'GET /api/tables/:id/characters'({ caller, params, query, asker }, reply) {
      const locked = await db.$transaction((tx) => LockedTable.open(tx, parts, caller, params.id))
      assertReferee(locked)
      const characters = query.character
        ? [locked.character(query.character)]
        : locked.table.characters
      const file = await workers.compute(asker, writeCharacterFile, { characters })
      saveAs(reply, query.character ? `character-${query.character}.json` : 'characters.json')
      return file
    },
    'POST /api/tables/:id/characters': perform(onCharacters(importCharacters)),

    async 'GET /api/matches/:id/account'({ caller, params, query, asker }, reply) {
      const viewer = query.copy === 'players' ? null : caller
      const view = await matches.read(params.id, (live) => {
        assertMayWatch(live, caller)
        return audience.viewFor(live, viewer, '')
      })
      const account = await workers.run(asker, writeAccount, () => jsonOf(view))
      saveAs(reply, `encounter-${view.id}.md`)
      return account
    },
  }
}
