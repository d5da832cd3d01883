import { Prisma } from '../../generated/prisma/client.ts'
import { inBatches } from '../../platform/database/batches.ts'
import { sqlIn } from '../../platform/database/sql.ts'
import { isDatabaseFailure, isMissingReference } from '../../platform/database/violations.ts'
import type { Platform } from '../../platform/platform.ts'
import { Outage } from '../../platform/runtime/refusal.ts'
import { insertLines, type LogLine } from './log-lines.ts'

/** Group commit: while one insert is on its way to the disk, lines from all matches gather. */
export class Journal {
  /** When a commit last failed. Nobody could move then. */
  failedAt = 0
  /** A line that could not be written, until one can be again. */
  private refused: LogLine | null = null
  private lastError: unknown

  constructor(private readonly parts: Pick<Platform, 'db' | 'sql' | 'metrics' | 'log' | 'time'>) {}

  /** Resolves once committed; with false if another writer had the position. */
  append(line: LogLine): Promise<boolean> {
    return this.write(line).catch((error) => this.fail(line, error))
  }

  /** Throws unless moves can be stored. A full disk still answers reads, so a refused write is tried. */
  async check() {
    const { db, sql } = this.parts
    const line = this.refused
    if (!line) return void (await sql(Prisma.sql`SELECT 1`))
    await db.$transaction(async (tx) => {
      const probe = { matchId: line.matchId, position: -1 }
      const entry = { type: 'resume', at: line.entry.at } as const
      await insertLines(sqlIn(tx), [{ ...probe, round: 0, entry }])
      await tx.entry.deleteMany({ where: probe })
    })
    this.refused = null
  }

  private readonly write = inBatches(async (lines: LogLine[]) => {
    const timed = this.parts.metrics.commits.startTimer()
    const stored = await insertLines(this.parts.sql, lines)
    timed()
    this.refused = null
    return stored
  })

  private fail(line: LogLine, err: unknown): never {
    const { log, time } = this.parts
    if (!isDatabaseFailure(err)) throw err
    // A whole batch fails with one error, which is logged once.
    if (err !== this.lastError) log.error({ err }, 'moves could not be stored')
    this.lastError = err
    if (!isMissingReference(err)) {
      this.failedAt = time.now()
      this.refused = line
    }
    throw new Outage()
  }
}
