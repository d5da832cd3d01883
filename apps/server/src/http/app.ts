import cookie from '@fastify/cookie'
import helmet from '@fastify/helmet'
import { MAX_MESSAGE_BYTES } from '@wandplay/protocol'
import { fastify } from 'fastify'
import { serializerCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod'
import type { ZodType } from 'zod'
import type { Db } from '../database/database.ts'
import type { Log } from '../log.ts'
import { checked, Refusal } from '../refusal.ts'
import type { Settings } from '../settings.ts'
import { sendError } from './errors.ts'
import { foreignOrigin, isForeign } from './origin.ts'
import { serveWebClient } from './web-client.ts'

export type App = ReturnType<typeof createApp>

export function createApp(settings: Settings, db: Db, log: Log) {
  const app = fastify({
    bodyLimit: MAX_MESSAGE_BYTES,
    requestTimeout: 30_000,
    forceCloseConnections: true,
    frameworkErrors: (error, _, reply) => sendError(reply, error, log),
  }).withTypeProvider<ZodTypeProvider>()

  // Fastify passes a missing body as null. A call whose fields are all optional needs none.
  app.setValidatorCompiler<ZodType>(({ schema }) => (input) => {
    try {
      return { value: checked(schema, input ?? {}) }
    } catch (error) {
      return { error: error as Refusal }
    }
  })
  app.setSerializerCompiler(serializerCompiler)
  app.removeContentTypeParser('text/plain')
  app.setErrorHandler((error, _, reply) => sendError(reply, error, log))

  // Over plain HTTP, as on a home network, these three would blank the page or fill its console.
  const secure = settings.PUBLIC_URL?.startsWith('https:') ?? false
  app.register(helmet, {
    strictTransportSecurity: secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        styleSrc: ["'self'"],
        fontSrc: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: 'deny' },
  })
  app.register(cookie)

  app.addHook('onRequest', async (request, reply) => {
    if (!request.routeOptions.url?.startsWith('/api/')) return
    reply.header('cache-control', 'no-store')
    if (isForeign(request.headers, settings) && !request.headers.authorization) {
      throw foreignOrigin()
    }
  })

  app.get('/healthz', async () => {
    await db.$queryRaw`SELECT 1`.catch(() => {
      throw new Refusal(503, 'server.unavailable', 'The database cannot be reached.')
    })
    return { ok: true }
  })

  app.register(serveWebClient)
  return app
}
