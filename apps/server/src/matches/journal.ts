import type { Entry } from '@wandplay/rules/match'
import type { Db, Tx } from '../database/database.ts'

export interface LogLine {
  matchId: string
  position: number
  round: number
  entry: Entry
}

/** Inserts lines in one statement, and tells for each whether its position was still free. */
export async function insertLines(db: Tx, lines: readonly LogLine[]): Promise<boolean[]> {
  const inserted = await db.$queryRaw<{ matchId: string; position: number }[]>`
    INSERT INTO "Entry" ("matchId", position, round, at, input)
    SELECT "matchId", position, round, to_timestamp(at / 1000), input::json
    FROM unnest(
      ${lines.map(({ matchId }) => matchId)}::text[],
      ${lines.map(({ position }) => position)}::int[],
      ${lines.map(({ round }) => round)}::int[],
      ${lines.map(({ entry }) => entry.at)}::float8[],
      ${lines.map(({ entry: { at, ...input } }) => JSON.stringify(input))}::text[]
    ) AS line ("matchId", position, round, at, input)
    ORDER BY "matchId", position
    ON CONFLICT DO NOTHING
    RETURNING "matchId", position`
  const keyOf = (line: { matchId: string; position: number }) => `${line.matchId} ${line.position}`
  const keys = new Set(inserted.map(keyOf))
  // Of two lines for one position, only the first was inserted.
  return lines.map((line) => keys.delete(keyOf(line)))
}

interface Waiting {
  line: LogLine
  resolve(stored: boolean): void
  reject(error: unknown): void
}

/** Group commit: while one insert is on its way to the disk, lines from all matches gather. */
export class Journal {
  private waiting: Waiting[] = []
  private writing = false

  constructor(private readonly db: Db) {}

  /** Resolves once committed; with false if another writer had the position. */
  append(line: LogLine): Promise<boolean> {
    if (!this.writing) setImmediate(() => this.write())
    this.writing = true
    return new Promise((resolve, reject) => this.waiting.push({ line, resolve, reject }))
  }

  private async write() {
    while (this.waiting.length > 0) {
      const batch = this.waiting
      this.waiting = []
      try {
        const lines = batch.map(({ line }) => line)
        const stored = await insertLines(this.db, lines)
        for (const [index, { resolve }] of batch.entries()) resolve(stored[index] === true)
      } catch (error) {
        for (const { reject } of batch) reject(error)
      }
    }
    this.writing = false
  }
}
