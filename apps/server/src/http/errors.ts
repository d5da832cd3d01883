import type { FastifyReply } from 'fastify'
import type { Log } from '../log.ts'
import { asRefusal, Refusal } from '../refusal.ts'
import { tooLarge } from './message.ts'

/** Fastify's own complaints about a request, in Wandplay's form. */
function fromFastify(reply: FastifyReply, error: unknown): Refusal | null {
  if (error instanceof Refusal || !(error instanceof Error)) return null
  const status = 'statusCode' in error ? Number(error.statusCode) : 500
  if (status >= 500) return null
  if (status === 413) return tooLarge(reply.request.routeOptions.bodyLimit)
  if (status !== 415) return new Refusal(status, 'request.invalid', error.message)
  return new Refusal(415, 'request.not_json', 'Send JSON, with Content-Type: application/json.')
}

export function sendError(reply: FastifyReply, error: unknown, log: Log) {
  const refusal = fromFastify(reply, error) ?? asRefusal(error, log)
  reply.status(refusal.status).send({ error: refusal.problem })
}
