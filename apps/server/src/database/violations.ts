import pg from 'pg'
import { Prisma } from '../generated/prisma/client.ts'

export const isUniqueViolation = (error: unknown) =>
  error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002'

/** A foreign key's violation, as direct SQL reports it. */
export const isMissingReference = (error: unknown) =>
  error instanceof pg.DatabaseError && error.code === '23503'
