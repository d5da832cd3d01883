import type { FastifyReply } from 'fastify'
import { isDatabaseFailure } from '../database/violations.ts'
import type { Log } from '../runtime/log.ts'
import { tooLarge } from '../runtime/message.ts'
import { invalid, Outage, Refusal } from '../runtime/refusal.ts'

/** What to tell the caller about an error. One that was not meant for them goes to the log. */
export function asRefusal(error: unknown, log: Log): Refusal {
  if (error instanceof Refusal) return error
  log.error({ err: error }, 'a request failed')
  if (isDatabaseFailure(error)) return new Outage()
  return new Refusal('server.fault', 'The server hit a fault of its own. Tell whoever runs it.')
}

/** Fastify's own complaints about a request, in Wandplay's form. */
function fromFastify(reply: FastifyReply, error: unknown): Refusal | null {
  if (error instanceof Refusal || !(error instanceof Error)) return null
  const status = 'statusCode' in error ? Number(error.statusCode) : 500
  if (status >= 500) return null
  if (status === 413) return tooLarge(reply.request.routeOptions.bodyLimit)
  if (status !== 415) return invalid(error.message)
  return new Refusal('request.not_json', 'Send JSON, with Content-Type: application/json.')
}

export function sendError(reply: FastifyReply, error: unknown, log: Log) {
  const refusal = fromFastify(reply, error) ?? asRefusal(error, log)
  reply.status(refusal.status).send({ error: refusal.problem })
}
