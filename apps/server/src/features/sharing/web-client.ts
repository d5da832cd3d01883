import { join } from 'node:path'
import staticFiles from '@fastify/static'
import type { FastifyInstance } from 'fastify'
import { WEB_CLIENT } from '../../installation.ts'
import { wantsPage } from '../../platform/http/app.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { PICTURE, type SendPage } from './page.ts'

const ASSETS = join(WEB_CLIENT, 'assets')

/** The built client, and every page that has no preview of its own. */
export async function serveWebClient(app: FastifyInstance, { sendPage }: { sendPage: SendPage }) {
  await app.register(staticFiles, {
    root: WEB_CLIENT,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // Some chat apps show it straight from here.
      if (path.endsWith(PICTURE)) reply.header('cross-origin-resource-policy', 'cross-origin')
      // An asset's name holds a hash of its content.
      reply.header(
        'cache-control',
        path.startsWith(ASSETS) ? 'public, max-age=31536000, immutable' : 'no-cache',
      )
    },
  })

  app.get('/', (_, reply) => sendPage(reply))

  app.setNotFoundHandler(async (request, reply) => {
    if (wantsPage(request)) return sendPage(reply)
    throw new Refusal('request.not_found', 'There is no such call. Check its method and path.')
  })
}
