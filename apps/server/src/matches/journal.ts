import type { Entry } from '@wandplay/rules/match'
import type { Tx } from '../database/database.ts'
import { Outage } from '../refusal.ts'
import type { Basics } from '../services.ts'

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
  /** When a commit last failed. Nobody could move then. */
  failedAt = 0
  /** A line that could not be written, until one can be again. */
  private refused: LogLine | null = null
  private waiting: Waiting[] = []
  private writing = false

  constructor(private readonly basics: Basics) {}

  /** Resolves once committed; with false if another writer had the position. */
  append(line: LogLine): Promise<boolean> {
    if (!this.writing) setImmediate(() => this.write())
    this.writing = true
    return new Promise((resolve, reject) => this.waiting.push({ line, resolve, reject }))
  }

  /** Throws unless moves can be stored. A full disk still answers reads, so a refused write is tried. */
  async check() {
    const { db } = this.basics
    const line = this.refused
    if (!line) return void (await db.$queryRaw`SELECT 1`)
    await db.$transaction(async (tx) => {
      const probe = { matchId: line.matchId, position: -1 }
      await insertLines(tx, [{ ...probe, round: 0, entry: { type: 'resume', at: line.entry.at } }])
      await tx.entry.deleteMany({ where: probe })
    })
    this.refused = null
  }

  private async write() {
    const { db, log, metrics, time } = this.basics
    while (this.waiting.length > 0) {
      const batch = this.waiting
      this.waiting = []
      try {
        const lines = batch.map(({ line }) => line)
        const timed = metrics.commits.startTimer()
        const stored = await insertLines(db, lines)
        timed()
        this.refused = null
        for (const [index, { resolve }] of batch.entries()) resolve(stored[index] === true)
      } catch (err) {
        log.error({ err }, 'moves could not be stored')
        this.failedAt = time.now()
        this.refused = batch[0]?.line ?? null
        for (const { reject } of batch) reject(new Outage())
      }
    }
    this.writing = false
  }
}
