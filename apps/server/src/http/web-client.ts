import { join } from 'node:path'
import staticFiles from '@fastify/static'
import type { FastifyInstance } from 'fastify'
import { WEB_CLIENT } from '../installation.ts'
import { Refusal } from '../refusal.ts'

const ASSETS = join(WEB_CLIENT, 'assets')

/** The built pages. The client does its own routing, so every page is the same file. */
export async function serveWebClient(app: FastifyInstance) {
  await app.register(staticFiles, {
    root: WEB_CLIENT,
    preCompressed: true,
    cacheControl: false,
    // An asset's name holds a hash of its content.
    setHeaders: (reply, path) =>
      reply.header(
        'cache-control',
        path.startsWith(ASSETS) ? 'public, max-age=31536000, immutable' : 'no-cache',
      ),
  })

  app.setNotFoundHandler(async ({ method, url }, reply) => {
    const isPage = ['GET', 'HEAD'].includes(method) && !/^\/(api|assets)\//.test(url)
    if (isPage) return reply.sendFile('index.html')
    throw new Refusal(404, 'request.not_found', 'There is no such call. Check its method and path.')
  })
}
