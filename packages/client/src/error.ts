import type { ErrorCode, Problem } from '@wandplay/protocol'

/** The server's refusal, or word that it could not be reached. */
export class WandplayError extends Error {
  readonly code: ErrorCode | 'server.unreachable'
  readonly retryable: boolean

  constructor({ code, message, retryable }: Omit<Problem, 'code'> & Pick<WandplayError, 'code'>) {
    super(message)
    this.code = code
    this.retryable = retryable ?? false
  }
}

export const unreachable = () =>
  new WandplayError({
    code: 'server.unreachable',
    message: 'The server cannot be reached. Check your connection and try again.',
    retryable: true,
  })
