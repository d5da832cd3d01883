import { ERROR_STATUSES, type ErrorCode, inPlainWords, type Problem } from '@wandplay/protocol'
import { describeIssue, firstIssue } from '@wandplay/rules'
import type { ZodType } from 'zod'

/** A "no" that the caller is told about, over HTTP or in an acknowledgement. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message)
  }

  get status() {
    return ERROR_STATUSES[this.code]
  }

  get problem(): Problem {
    const { code, message, status } = this
    const plain = inPlainWords({ code, message })
    return {
      code,
      message,
      ...(plain && { plain }),
      ...((status === 429 || status === 503) && { retryable: true }),
    }
  }
}

export const invalid = (message: string) => new Refusal('request.invalid', message)

export const accountRequired = (reason: string) =>
  new Refusal('account.required', `${reason} Sign up first.`)

/** The database failed, or the server is stopping. The same request may succeed later. */
export class Outage extends Refusal {
  constructor() {
    super('server.unavailable', 'The server cannot store anything just now. Try again shortly.')
  }
}

export function checked<T>(schema: ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input)
  if (!parsed.success) throw invalid(describeIssue(firstIssue(parsed.error)))
  return parsed.data
}
