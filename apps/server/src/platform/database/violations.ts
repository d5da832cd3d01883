import pg from 'pg'
import { Prisma } from '../../generated/prisma/client.ts'

/** A foreign key's violation, as direct SQL reports it. */
export const isMissingReference = (error: unknown) =>
  error instanceof pg.DatabaseError && error.code === '23503'

/** What `pg` throws for a connection that is lost, late or closed. These carry no code. */
const NO_CONNECTION =
  /^(Connection terminated|Query read timeout|timeout (exceeded|expired)|Client (has encountered|was closed)|Cannot use a pool)/

/** Prisma's codes for a database that is out of reach, a full pool, and a transaction cut short. */
const PRISMA_FAILURE = /^P(1\d+|2024|2028|2034|2036|2037)$/

/** PostgreSQL's classes for bad data and bad SQL, less a missing privilege or table. */
const STATEMENTS_FAULT = /^(22|42(?!501|P01))/

interface AdapterFailure {
  driverAdapterError?: { cause: { originalCode?: string } }
}

/** Whether the database failed, and may answer later. Anything else is a fault in this program. */
export function isDatabaseFailure(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return !STATEMENTS_FAULT.test(error.code ?? '')
  if (error instanceof Prisma.PrismaClientKnownRequestError) {
    const cause = (error.meta as AdapterFailure | undefined)?.driverAdapterError?.cause
    return cause
      ? !STATEMENTS_FAULT.test(cause.originalCode ?? '')
      : PRISMA_FAILURE.test(error.code)
  }
  if (error instanceof AggregateError) return error.errors.some(isDatabaseFailure)
  if (!(error instanceof Error)) return false
  const { syscall = '' } = error as NodeJS.ErrnoException
  return (
    error.name === 'DriverAdapterError' ||
    /^(connect|read|write|getaddrinfo)$/.test(syscall) ||
    NO_CONNECTION.test(error.message)
  )
}
