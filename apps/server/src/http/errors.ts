import { MAX_MESSAGE_BYTES } from '@wandplay/protocol'
import type { FastifyReply } from 'fastify'
import type { Log } from '../log.ts'
import { asRefusal, Refusal } from '../refusal.ts'

const ADVICE: Record<number, [code: string, message: string]> = {
  413: ['request.too_large', `A request can be at most ${MAX_MESSAGE_BYTES / 1024} KiB.`],
  415: ['request.not_json', 'Send JSON, with the header Content-Type: application/json.'],
}

/** Fastify's own complaints about a request, in Wandplay's form. */
function fromFastify(error: unknown): Refusal | null {
  if (error instanceof Refusal || !(error instanceof Error)) return null
  const status = 'statusCode' in error ? Number(error.statusCode) : 500
  if (status >= 500) return null
  return new Refusal(status, ...(ADVICE[status] ?? ['request.invalid', error.message]))
}

export function sendError(reply: FastifyReply, error: unknown, log: Log) {
  const refusal = fromFastify(error) ?? asRefusal(error, log)
  reply.status(refusal.status).send({ error: refusal.problem })
}
