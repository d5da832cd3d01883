import {
  historyQuery,
  historySchema,
  ladderCsvQuery,
  ladderQuery,
  ladderSchema,
  playerParams,
  profileQuery,
  profileSchema,
} from '@wandplay/protocol'
import { FLAGSHIP } from '@wandplay/rules'
import { accountNamed } from '../accounts/names.ts'
import type { App } from '../http/app.ts'
import { identify } from '../players/identity.ts'
import type { Services } from '../services.ts'
import { ladderCsv } from './csv.ts'
import { readHistory } from './history.ts'
import { readLadder } from './ladder.ts'
import { readProfile } from './profile.ts'

export function ladderRoutes(app: App, services: Services) {
  const { db } = services

  app.get(
    '/api/ladder',
    {
      schema: {
        summary: 'Read a page of the ladder',
        querystring: ladderQuery,
        response: { 200: ladderSchema },
      },
    },
    ({ query }) => readLadder(services, { ...query, discipline: query.discipline ?? FLAGSHIP.id }),
  )

  app.get(
    '/api/ladder.csv',
    {
      schema: {
        summary: 'Download the whole ladder as CSV',
        produces: ['text/csv'],
        querystring: ladderCsvQuery,
      },
    },
    async ({ query: { discipline = FLAGSHIP.id, bots }, address, asker }, reply) => {
      await services.limits.spend('ladders', address)
      return reply
        .type('text/csv; charset=utf-8')
        .header(
          'content-disposition',
          `attachment; filename="ladder-${discipline}${bots ? '-bots' : ''}.csv"`,
        )
        .send(ladderCsv(services, asker, discipline, bots))
    },
  )

  app.get(
    '/api/players/:name',
    {
      schema: {
        summary: 'Read an account’s profile',
        params: playerParams,
        querystring: profileQuery,
        response: { 200: profileSchema },
      },
    },
    async ({ params, query, headers, asker }) => {
      const viewer = await identify(services, headers)
      return readProfile(services, asker, params.name, query.discipline ?? FLAGSHIP.id, viewer)
    },
  )

  app.get(
    '/api/players/:name/duels',
    {
      schema: {
        summary: 'List an account’s finished duels',
        params: playerParams,
        querystring: historyQuery,
        response: { 200: historySchema },
      },
    },
    async ({ params, query }) => {
      const { playerId } = await accountNamed(db, params.name)
      return readHistory(db, playerId, query.page)
    },
  )
}
