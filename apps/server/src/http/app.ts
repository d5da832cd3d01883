import cookie from '@fastify/cookie'
import helmet from '@fastify/helmet'
import { MAX_MESSAGE_BYTES } from '@wandplay/protocol'
import { fastify } from 'fastify'
import { serializerCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod'
import type { ZodType } from 'zod'
import { checked, type Refusal } from '../refusal.ts'
import type { Basics } from '../services.ts'
import { addressOf } from './address.ts'
import { sendError } from './errors.ts'
import { assertShallow } from './message.ts'
import { foreignOrigin, isForeign } from './origin.ts'
import { serveWebClient } from './web-client.ts'

declare module 'fastify' {
  interface FastifyRequest {
    /** Who the request counts against. */
    readonly address: string
  }
}

export type App = ReturnType<typeof createApp>

export function createApp({ settings, log, limits, metrics }: Basics) {
  const app = fastify({
    bodyLimit: MAX_MESSAGE_BYTES,
    requestTimeout: 30_000,
    // A stopping server answers in its own form, and `drain` closes the connections.
    return503OnClosing: false,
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
        baseUri: ["'none'"],
        fontSrc: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: 'deny' },
  })
  app.register(cookie)
  app.decorateRequest('address', {
    getter() {
      return addressOf(this.raw, settings)
    },
  })

  app.addHook('onRequest', async (request, reply) => {
    if (!request.routeOptions.url?.startsWith('/api/')) return
    reply.header('cache-control', 'no-store')
    if (isForeign(request.headers, settings) && !request.headers.authorization) {
      throw foreignOrigin()
    }
    await limits.spend('requests', request.address)
  })

  app.addHook('preValidation', async ({ body }) => assertShallow(body))

  // By its route's pattern, since a path can hold the id of an unlisted match.
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    const request = { method, route: routeOptions.url ?? 'page', status: statusCode }
    metrics.requests.observe(request, elapsedTime / 1000)
    log.debug({ ...request, ms: Math.round(elapsedTime) }, 'answered')
  })

  app.register(serveWebClient)
  return app
}
