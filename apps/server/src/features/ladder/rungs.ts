import { duelsIn, PLACING_DUELS } from '@wandplay/rules'
import type { Rating } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'

/** Those who are still placing stand this far down, so that one order lists them after the rest. */
const PLACING_DROP = 1_000_000

export const rungOf = (stored: Omit<Rating, 'rung'>) =>
  Math.round(stored.rating) - (duelsIn(stored) < PLACING_DUELS ? PLACING_DROP : 0)

export const ratingOn = (rung: number) => (rung < -PLACING_DROP / 2 ? rung + PLACING_DROP : rung)

/** The ladder by its rungs, of which there are a few thousand however many play. */
export class Rungs {
  private constructor(
    private readonly rungs: readonly number[],
    private readonly counts: readonly number[],
  ) {}

  static async of(db: Tx, discipline: string, bot: boolean) {
    // As two arrays in one row, which costs far less to read than a row for each rung.
    const [row] = await db.$queryRaw<{ rungs: number[] | null; counts: number[] | null }[]>`
      SELECT json_agg(rung) AS rungs, json_agg(players) AS counts
      FROM (
        SELECT rung, players FROM "Rung"
        WHERE discipline = ${discipline} AND bot = ${bot} ORDER BY rung DESC
      ) ordered`
    return new Rungs(row?.rungs ?? [], row?.counts ?? [])
  }

  get total() {
    return this.above(Number.NEGATIVE_INFINITY)
  }

  /** How many players stand higher than this rung. */
  above(rung: number) {
    return this.rungs.reduce(
      (sum, each, index) => (each > rung ? sum + (this.counts[index] ?? 0) : sum),
      0,
    )
  }

  /** Where the player after this many others stands: on which rung, and behind how many on it. */
  find(offset: number): { rung: number; skip: number } | null {
    let skip = offset
    for (const [index, rung] of this.rungs.entries()) {
      const players = this.counts[index] ?? 0
      if (skip < players) return { rung, skip }
      skip -= players
    }
    return null
  }
}
