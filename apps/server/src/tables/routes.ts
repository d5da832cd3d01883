import type { IncomingHttpHeaders } from 'node:http'
import {
  accountQuery,
  characterFileSchema,
  doneSchema,
  handbookSchema,
  importRequest,
  MAX_CHARACTER_FILE_BYTES,
  MAX_MESSAGE_BYTES,
  matchParams,
  TABLE_ACTS,
  type TableAct,
  type TableActName,
  tableListSchema,
  tableParams,
  tableRequest,
  tableSchema,
} from '@wandplay/protocol'
import type { FastifyReply } from 'fastify'
import type * as z from 'zod'
import { type App, sendJson } from '../http/app.ts'
import { linkBase } from '../http/origin.ts'
import { newId } from '../ids.ts'
import { identify, requirePlayer } from '../players/identity.ts'
import { NEEDS_TOKEN } from '../reference/security.ts'
import type { Services } from '../services.ts'
import { jsonOf } from '../workers/written.ts'
import { ACTS, type Act, assertReferee, refereeOnly, SUMMARIES } from './acts.ts'
import { importCharacters } from './characters.ts'
import { deleteTable } from './departures.ts'
import { writeHandbook } from './handbook.ts'
import { Sitting } from './sitting.ts'
import { writeAccount, writeCharacterFile } from './tasks.ts'
import { listTables, readTable } from './view.ts'

const REQUESTS: { [Name in TableActName]: z.ZodType<TableAct<Name>> } = TABLE_ACTS

interface Call {
  headers: IncomingHttpHeaders
  params: { id: string }
}

export function tableRoutes(app: App, services: Services) {
  const { db, hall, audience, limits, settings, workers } = services
  const viewing = { params: tableParams, response: { 200: tableSchema } }
  const handbook = JSON.stringify(writeHandbook())

  async function show(reply: FastifyReply, id: string, viewerId: string | undefined) {
    const { asker, headers } = reply.request
    return sendJson(
      reply,
      await readTable(services, asker, id, viewerId, linkBase(headers, settings)),
    )
  }

  async function perform<Request>(
    reply: FastifyReply,
    { headers, params }: Call,
    act: Act<Request>,
    request: Request,
  ) {
    const caller = await requirePlayer(services, headers)
    await Sitting.hold(services, caller, params.id, (sitting) => act(sitting, request))
    return show(reply, params.id, caller.id)
  }

  const route = <Name extends TableActName>(name: Name) =>
    app.post(
      `/api/tables/:id/${name}`,
      { schema: { summary: SUMMARIES[name], ...viewing, body: REQUESTS[name] as z.ZodType } },
      (call, reply) => perform(reply, call, ACTS[name], call.body as TableAct<Name>),
    )

  app.get(
    '/api/handbook',
    {
      schema: {
        summary: 'Read each discipline’s rules, sheets, interludes and bots',
        response: { 200: handbookSchema },
      },
    },
    (_, reply) => sendJson(reply, handbook),
  )

  app.get(
    '/api/tables',
    { schema: { summary: 'List the caller’s tables', response: { 200: tableListSchema } } },
    async ({ headers }) => {
      const caller = await identify(services, headers)
      return caller ? listTables(db, caller.id) : { tables: [] }
    },
  )

  app.post(
    '/api/tables',
    {
      schema: {
        summary: 'Open a table, with the caller as its game master',
        body: tableRequest,
        response: { 200: tableSchema },
      },
    },
    async ({ headers, body, address }, reply) => {
      const { id: refereeId } = await requirePlayer(services, headers)
      await limits.spend('tables', address)
      const { id } = await db.table.create({ data: { id: newId(), name: body.name, refereeId } })
      return show(reply, id, refereeId)
    },
  )

  app.get(
    '/api/tables/:id',
    { schema: { summary: 'Read a table, as the caller may see it', ...viewing } },
    async ({ headers, params }, reply) => {
      const viewer = await identify(services, headers)
      return show(reply, params.id, viewer?.id)
    },
  )

  for (const name of Object.keys(ACTS)) route(name as TableActName)

  app.delete(
    '/api/tables/:id',
    {
      schema: {
        summary: 'Delete a table (game master)',
        params: tableParams,
        response: { 200: doneSchema },
      },
    },
    async ({ headers, params }) => {
      const caller = await requirePlayer(services, headers)
      await Sitting.hold(services, caller, params.id, (sitting) => {
        assertReferee(sitting)
        return deleteTable(sitting)
      })
      return { ok: true } as const
    },
  )

  app.get(
    '/api/tables/:id/characters',
    {
      schema: {
        summary: 'Export the character file (game master)',
        security: NEEDS_TOKEN,
        answer: characterFileSchema,
        params: tableParams,
      },
    },
    async ({ headers, params, asker }, reply) => {
      const caller = await requirePlayer(services, headers)
      const sitting = await db.$transaction((tx) => Sitting.open(tx, services, caller, params.id))
      assertReferee(sitting)
      const { characters } = sitting.table
      const file = await workers.compute(asker, writeCharacterFile, { characters })
      return reply
        .type('application/json; charset=utf-8')
        .header('content-disposition', 'attachment; filename="characters.json"')
        .send(file)
    },
  )

  app.post(
    '/api/tables/:id/characters',
    {
      // The file travels as a JSON string, in which each quote and line end takes two bytes.
      bodyLimit: 2 * MAX_CHARACTER_FILE_BYTES + MAX_MESSAGE_BYTES,
      schema: { summary: 'Import a character file (game master)', ...viewing, body: importRequest },
    },
    (call, reply) => perform(reply, call, refereeOnly(importCharacters), call.body.file),
  )

  app.get(
    '/api/matches/:id/account',
    {
      schema: {
        summary: 'Download a match as Markdown',
        produces: ['text/markdown'],
        params: matchParams,
        querystring: accountQuery,
      },
    },
    async ({ headers, params, query, asker }, reply) => {
      const viewer = query.copy === 'players' ? null : await identify(services, headers)
      const view = await hall.visit(params.id, (live) =>
        live.read(() => audience.viewFor(live, viewer, '')),
      )
      const account = await workers.run(asker, writeAccount, () => jsonOf(view))
      return reply
        .type('text/markdown; charset=utf-8')
        .header('content-disposition', `attachment; filename="encounter-${view.id}.md"`)
        .send(account)
    },
  )
}
