import type { Tx } from '../../platform/database/database.ts'

/** Has an account wear `worn` in place of any other ornament of its kind, or with null, none. */
export const wear = (tx: Tx, playerId: string, kind: readonly string[], worn: string | null) =>
  tx.$executeRaw`
    UPDATE "Player" SET ornaments = ARRAY(
      SELECT other FROM unnest(ornaments) other WHERE other <> ALL (${[...kind]}::text[])
    ) || ${worn ? [worn] : []}::text[]
    WHERE id = ${playerId} AND kind = 'account'`
