import { readIssue } from '@wandplay/rules'

/** The verifier names a malformed field by its path, which means nothing to a player. */
export const plainCause = (cause: string) =>
  readIssue(cause).path.length > 0 || cause.includes('unknown field')
    ? 'a part of the record is missing, added or malformed'
    : cause
