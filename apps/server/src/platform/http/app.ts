import cookie from '@fastify/cookie'
import { MAX_MESSAGE_BYTES } from '@wandplay/protocol'
import { type FastifyReply, type FastifyRequest, fastify } from 'fastify'
import { serializerCompiler } from 'fastify-type-provider-zod'
import type { ZodType } from 'zod'
import type { Limits } from '../runtime/limits.ts'
import type { Log } from '../runtime/log.ts'
import { assertShallow } from '../runtime/message.ts'
import type { Metrics } from '../runtime/metrics.ts'
import { checked, type Refusal } from '../runtime/refusal.ts'
import type { Settings } from '../runtime/settings.ts'
import type { Asker } from '../workers/fair-queue.ts'
import { addressOf } from './address.ts'
import type { Caller } from './caller.ts'
import { sendError } from './errors.ts'
import type { Gate } from './gate.ts'
import { foreignOrigin, isForeign, linkBase } from './origin.ts'
import { safetyHeaders } from './safety-headers.ts'

declare module 'fastify' {
  interface FastifyRequest {
    /** Who the request counts against. */
    readonly address: string
    readonly asker: Asker
    /** What links start with, for its sender. */
    readonly linkBase: string
    caller: Caller | null
    /** Gives up the call's place at the gate, before a wait that costs nothing. */
    leaveGate(): void
  }
}

export type App = ReturnType<typeof createApp>

const isCall = ({ routeOptions }: FastifyRequest) => routeOptions.url?.startsWith('/api/')

export const wantsPage = ({ method, url }: FastifyRequest) =>
  ['GET', 'HEAD'].includes(method) && !/^\/(api|assets)\//.test(url)

export interface Guards {
  settings: Settings
  log: Log
  limits: Limits
  metrics: Metrics
  gate: Gate
}

export function createApp({ settings, log, limits, metrics, gate }: Guards) {
  const app = fastify({
    bodyLimit: MAX_MESSAGE_BYTES,
    requestTimeout: 30_000,
    // A stopping server answers in its own form, and `drain` closes the connections.
    return503OnClosing: false,
    // An address that cannot be read gets no hook, and so no headers to send a page with.
    frameworkErrors: (error, request, reply: FastifyReply) =>
      wantsPage(request) ? reply.redirect('/not-found') : sendError(reply, error, log),
  })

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
  app.decorateRequest('linkBase', {
    getter() {
      return linkBase(this.headers, settings)
    },
  })
  app.decorateRequest('caller', null)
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

  return app
}
