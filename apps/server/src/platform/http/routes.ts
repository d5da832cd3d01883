import type { IncomingHttpHeaders } from 'node:http'
import { type Readable, Stream } from 'node:stream'
import type { Call, CallName, CallOf, PartOf } from '@wandplay/protocol'
import { CHAPTERS, doneSchema } from '@wandplay/protocol'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { App } from './app.ts'
import type { Caller } from './caller.ts'

declare module 'fastify' {
  interface FastifySchema {
    /** For the OpenAPI document. */
    call?: Call & { chapter: string }
  }
}

export type CallRequest<Name extends CallName> = Pick<
  FastifyRequest,
  'headers' | 'address' | 'asker' | 'linkBase' | 'leaveGate'
> & {
  params: PartOf<Name, 'params'>
  query: PartOf<Name, 'query'>
  body: PartOf<Name, 'body'>
  caller: CallOf<Name> extends { by: 'player' | 'owner' | 'admin' } ? Caller : Caller | null
}

/** An answer that is written already, and that its schema only describes. */
type Raw = string | Uint8Array | Readable

/** A call whose answer is `{ok: true}` need give none. */
type Outcome<Answer> = { ok: true } extends Answer ? unknown : Answer | Raw

export type Routes = {
  [Name in CallName]?: (
    request: CallRequest<Name>,
    reply: FastifyReply,
  ) => Promise<Outcome<PartOf<Name, 'answer', never>>>
}

type Handler = (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>
type Authorise = (
  by: NonNullable<Call['by']>,
  headers: IncomingHttpHeaders,
) => Promise<Caller | null>

const isRaw = (answer: unknown) =>
  typeof answer === 'string' || answer instanceof Uint8Array || answer instanceof Stream

/** Serves every call of the protocol, each by its handler. */
export function addRoutes(app: App, routes: Routes, authorise: Authorise) {
  for (const [chapter, , calls] of CHAPTERS) {
    for (const [name, call] of Object.entries<Call>(calls)) {
      const handle = routes[name as CallName] as Handler | undefined
      if (!handle) throw new Error(`No feature answers ${name}`)
      const [method = '', url = ''] = name.split(' ')
      const { params, query, body, answer, verbatim, by, bodyLimit, produces } = call
      const response = answer && !verbatim ? { 200: answer } : undefined
      const parts = Object.entries({ params, querystring: query, body, response })
      app.route({
        method,
        url,
        bodyLimit,
        schema: {
          ...Object.fromEntries(parts.filter(([, part]) => part)),
          call: { ...call, chapter },
        },
        async handler(request, reply) {
          if (by) request.caller = await authorise(by, request.headers)
          const outcome = await handle(request, reply)
          if (isRaw(outcome)) reply.type(`${produces ?? 'application/json'}; charset=utf-8`)
          return answer === doneSchema ? { ok: true } : outcome
        },
      })
    }
  }
}

/** Has a browser save the answer as a file. The name must need no quoting. */
export const saveAs = (reply: FastifyReply, name: string) =>
  void reply.header('content-disposition', `attachment; filename="${name}"`)
