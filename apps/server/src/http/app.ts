import cookie from '@fastify/cookie'
import { MAX_MESSAGE_BYTES } from '@wandplay/protocol'
import { type FastifyReply, type FastifyRequest, fastify } from 'fastify'
import { serializerCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod'
import type { ZodType } from 'zod'
import { checked, type Refusal } from '../refusal.ts'
import type { Basics } from '../services.ts'
import type { Asker } from '../workers/fair-queue.ts'
import { addressOf } from './address.ts'
import { sendError } from './errors.ts'
import { assertShallow } from './message.ts'
import { foreignOrigin, isForeign } from './origin.ts'
import { safetyHeaders } from './safety-headers.ts'
import { serveWebClient } from './web-client.ts'

declare module 'fastify' {
  interface FastifyRequest {
    /** Who the request counts against. */
    readonly address: string
    readonly asker: Asker
    /** Gives up the call's place at the gate, before a wait that costs nothing. */
    leaveGate(): void
  }
}

export type App = ReturnType<typeof createApp>

const isCall = ({ routeOptions }: FastifyRequest) => routeOptions.url?.startsWith('/api/')

export function createApp({ settings, log, limits, metrics, gate }: Basics) {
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
  // Many programs send the JSON content type with every call, whether it has a body or not.
  const parseJson = app.getDefaultJsonParser('error', 'error')
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => (body === '' ? done(null, undefined) : parseJson(request, body, done)),
  )
  app.setErrorHandler((error, _, reply) => sendError(reply, error, log))

  const headers = safetyHeaders(settings)
  app.addHook('onRequest', (request, reply, done) =>
    headers[isCall(request) ? 'data' : 'page'](request.raw, reply.raw, () => done()),
  )
  app.register(cookie)
  app.decorateRequest('address', {
    getter() {
      return addressOf(this.raw, settings)
    },
  })

  app.decorateRequest('asker', {
    getter() {
      return [this.address, this.headers.authorization ?? this.headers.cookie ?? ''] as const
    },
  })
  app.decorateRequest('leaveGate', () => {})

  app.addHook('onRequest', async (request, reply) => {
    if (!isCall(request)) return
    reply.header('cache-control', 'no-store')
    if (isForeign(request.headers, settings) && !request.headers.authorization) {
      throw foreignOrigin()
    }
    await limits.spend('requests', request.address)
    // Before the body is read, since parsing a large one is work too.
    request.leaveGate = await gate.enter(request.asker)
    if (reply.raw.destroyed) request.leaveGate()
    else reply.raw.once('close', request.leaveGate)
  })

  app.addHook('preValidation', async ({ body }) => assertShallow(body))

  // By its route's pattern, since a path can hold the id of an unlisted match.
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    const request = { method, route: routeOptions.url ?? 'page', status: statusCode }
    metrics.requests.observe(request, elapsedTime / 1000)
    log.debug({ ...request, ms: Math.round(elapsedTime) }, 'answered')
  })

  app.register(serveWebClient, { settings })
  return app
}

/** Answers with JSON that is already written. The route's schema then only describes it. */
export const sendJson = (reply: FastifyReply, json: string | Uint8Array) =>
  reply.type('application/json; charset=utf-8').send(json) as never
