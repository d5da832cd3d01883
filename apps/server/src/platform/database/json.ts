import type { Prisma } from '../../generated/prisma/client.ts'

// The boundary between typed values and JSON columns, which hold only what this server wrote.

export const asJson = (value: object) => value as Prisma.InputJsonValue

export const fromJson = <T>(value: Prisma.JsonValue) => value as T
