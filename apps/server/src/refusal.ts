import type { Problem } from '@wandplay/protocol'
import { describeIssue, firstIssue } from '@wandplay/rules'
import type { ZodType } from 'zod'
import { isDatabaseFailure } from './database/violations.ts'
import type { Log } from './log.ts'

/** A "no" that the caller is told about, over HTTP or in an acknowledgement. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message)
  }

  get problem(): Problem {
    const { code, message, status } = this
    return { code, message, ...((status === 429 || status === 503) && { retryable: true }) }
  }
}

export const invalid = (message: string) => new Refusal(400, 'request.invalid', message)

export const accountRequired = (reason: string) =>
  new Refusal(403, 'account.required', `${reason} Sign up first.`)

/** The database failed, or the server is stopping. The same request may succeed later. */
export class Outage extends Refusal {
  constructor() {
    super(
      503,
      'server.unavailable',
      'The server cannot store anything just now. Try again shortly.',
    )
  }
}

/** What to tell the caller about an error. One that was not meant for them goes to the log. */
export function asRefusal(error: unknown, log: Log): Refusal {
  if (error instanceof Refusal) return error
  log.error({ err: error }, 'a request failed')
  if (isDatabaseFailure(error)) return new Outage()
  return new Refusal(
    500,
    'server.fault',
    'The server hit a fault of its own. Tell whoever runs it.',
  )
}

export function checked<T>(schema: ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input)
  if (!parsed.success) throw invalid(describeIssue(firstIssue(parsed.error)))
  return parsed.data
}
