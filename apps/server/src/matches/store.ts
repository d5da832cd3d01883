import { type BaseSetup, type Discipline, disciplineById } from '@wandplay/rules'
import {
  type Charter,
  type Chronicle,
  calledOffUnread,
  type Entry,
  type Input,
  type Match,
  type Referee,
} from '@wandplay/rules/match'
import { inBatches } from '../database/batches.ts'
import { fromJson } from '../database/json.ts'
import { sqlIn } from '../database/sql.ts'
import { isDatabaseFailure } from '../database/violations.ts'
import { type Match as MatchRow, Prisma } from '../generated/prisma/client.ts'
import { Outage, Refusal } from '../refusal.ts'
import type { Basics } from '../services.ts'
import { DAY_MS } from '../time.ts'
import { FairQueue } from '../workers/fair-queue.ts'
import { BILLING_COLUMNS, type Billing, billingOf, CHANGES } from './billing.ts'
import { BUILT_IN_PLAYERS } from './built-ins.ts'
import { charterOf } from './charter.ts'
import { Chronicles } from './chronicles.ts'
import { hasConsequences, recordConsequences } from './consequences.ts'
import { type Draft, insertDrafts } from './create.ts'
import { Journal } from './journal.ts'
import { insertLines, lineOf } from './log-lines.ts'
import type { Sitter } from './sitters.ts'

interface StoredMatch {
  charter: Charter
  billing: Billing
  /** Present once the match is over. */
  chronicle: Chronicle | null
}

const LOG_PAGE = 250
/** A longer duel would take a bot too long to study. */
const STUDIED_ROUNDS = { gt: 0, lte: 100 }

export const noSuchMatch = () =>
  new Refusal(404, 'match.not_found', 'There is no such duel. Check the link.')

const storedCharter = (
  id: string,
  row: Pick<MatchRow, 'seed' | 'setup' | 'referee' | 'clock' | 'listed' | 'perks' | 'ladder'>,
  discipline: Discipline,
) =>
  charterOf(id, row.seed, {
    ...row,
    discipline,
    setup: fromJson<BaseSetup>(row.setup),
    referee: fromJson<Referee | null>(row.referee) ?? undefined,
  })

/** Reads matches from the database and adds to their logs. Its failure comes out as an `Outage`. */
export class MatchStore {
  readonly journal: Journal
  readonly chronicles: Chronicles
  /** Each of these is a transaction, and many at once would keep other matches' moves waiting. */
  private readonly endings = new FairQueue(1, 250)

  constructor(private readonly basics: Basics) {
    this.journal = new Journal(basics)
    this.chronicles = new Chronicles(basics)
  }

  async load(id: string): Promise<StoredMatch> {
    const row = await this.ask(
      this.basics.db.match.findUnique({
        where: { id },
        select: {
          ...BILLING_COLUMNS,
          discipline: true,
          rulesVersion: true,
          setup: true,
          seed: true,
          referee: true,
          status: true,
        },
      }),
    )
    if (!row) throw noSuchMatch()
    return {
      charter: storedCharter(id, row, disciplineById(row.discipline, row.rulesVersion)),
      billing: await this.billed(id, row),
      chronicle: row.status === 'over' ? await this.chronicles.read(id) : null,
    }
  }

  async billing(id: string): Promise<Billing> {
    const { db } = this.basics
    const row = await this.ask(db.match.findUnique({ where: { id }, select: BILLING_COLUMNS }))
    if (!row) throw noSuchMatch()
    return this.billed(id, row)
  }

  private async billed(matchId: string, row: Parameters<typeof billingOf>[0]) {
    if (row.ratedLeft === null || !row.endedBy) return billingOf(row)
    const changes = this.basics.db.ratingChange.findMany({ where: { matchId }, ...CHANGES })
    return billingOf({ ...row, changes: await this.ask(changes) })
  }

  /** Resolves once a new match is committed, together with any others that were waiting. */
  create(draft: Draft) {
    return this.ask(this.insert(draft))
  }

  private readonly insert = inBatches(async (drafts: Draft[]) => {
    await insertDrafts(this.basics.sql, drafts)
    return drafts
  })

  /** How many matches made from an address in the last day are unfinished. */
  readonly unfinishedFrom = inBatches(async (addresses: string[]) => {
    const { sql, time } = this.basics
    const rows = await sql<{ address: string; count: number }>(Prisma.sql`
      SELECT "hostAddress" AS address, count(*)::int FROM "Match"
      WHERE "hostAddress" = ANY (${addresses}::text[])
        AND "createdAt" > ${new Date(time.now() - DAY_MS)}
      GROUP BY "hostAddress"`)
    const counts = new Map(rows.map(({ address, count }) => [address, count]))
    return addresses.map((address) => counts.get(address) ?? 0)
  })

  async entriesFrom(matchId: string, position: number): Promise<Entry[]> {
    const entries: Entry[] = []
    const read = () => this.readLog({ matchId, position: position + entries.length })
    let page = await read()
    for (
      ;
      page.length === LOG_PAGE;
      page = await this.basics.pacer.step(['matches', matchId], read)
    )
      entries.push(...page)
    return [...entries, ...page]
  }

  private readonly readLog = inBatches(async (starts: { matchId: string; position: number }[]) => {
    const rows = await this.ask(
      this.basics.sql<{ place: number; at: Date; input: Input }>(Prisma.sql`
        SELECT place::int, at, input FROM unnest(
          ${starts.map(({ matchId }) => matchId)}::text[],
          ${starts.map(({ position }) => position)}::int[]
        ) WITH ORDINALITY AS start (id, position, place), LATERAL (
          SELECT * FROM "Entry" WHERE "matchId" = start.id AND position >= start.position
          ORDER BY position LIMIT ${LOG_PAGE}
        ) entry
        ORDER BY place, entry.position`),
    )
    const logs = starts.map((): Entry[] => [])
    for (const { place, at, input } of rows) logs[place - 1]?.push({ ...input, at: at.getTime() })
    return logs
  })

  /** A player's latest finished duels away from a table, the oldest first. */
  async pastDuels(playerId: string, { id, version }: Discipline, count: number) {
    const played = {
      discipline: id,
      rulesVersion: version,
      tableId: null,
      roundsPlayed: STUDIED_ROUNDS,
    }
    const rows = await this.ask(
      this.basics.db.seat.findMany({
        where: { playerId, match: played },
        select: { seat: true, match: { select: { chronicle: true } } },
        orderBy: { match: { endedAt: 'desc' } },
        take: count,
      }),
    )
    return rows.reverse().map(({ seat, match }) => {
      const { opening, rounds, result } = fromJson<Chronicle>(match.chronicle)
      return { seat, opening, rounds, result }
    })
  }

  /** Matches that need a timer, slow ones in which a bot has yet to move, and any that bots may play alone. */
  async onTheClock(): Promise<string[]> {
    const rows = await this.ask(
      this.basics.db.match.findMany({
        where: {
          status: 'playing',
          OR: [
            { clock: { in: ['quick', 'standard'] } },
            { slowTurn: { awaited: { hasSome: BUILT_IN_PLAYERS } } },
            {
              clock: 'none',
              AND: [
                { seats: { some: { seat: 2 } } },
                { seats: { some: { playerId: { in: BUILT_IN_PLAYERS } } } },
              ],
            },
          ],
        },
        select: { id: true },
      }),
    )
    return rows.map(({ id }) => id)
  }

  /** Which of these copies are behind their logs. */
  async overtaken(matches: readonly Match[]): Promise<string[]> {
    const rows = await this.ask(this.basics.db.$queryRaw<{ id: string }[]>`
      SELECT "matchId" AS id FROM "Entry" JOIN unnest(
        ${matches.map(({ charter }) => charter.id)}::text[],
        ${matches.map(({ position }) => position)}::int[]
      ) AS copy ("matchId", position) USING ("matchId", position)`)
    return rows.map(({ id }) => id)
  }

  /** Ends a match by its row alone, with no round to show. Its log stays as it is, and unread. */
  async callOff(id: string, at: number): Promise<void> {
    const row = await this.ask(
      this.basics.db.match.findUnique({
        where: { id, status: { not: 'over' } },
        include: { seats: { orderBy: { seat: 'asc' } }, _count: { select: { entries: true } } },
      }),
    )
    if (!row) return
    const charter = storedCharter(id, row, disciplineById(row.discipline))
    const players = row.seats.map(({ playerId }) => playerId)
    const ended = calledOffUnread(charter, players, row._count.entries)
    if (!(await this.append({ type: 'abort', blame: [], at }, ended))) await this.callOff(id, at)
  }

  /** Lets the players of a ladder duel that cannot go on back into the queue. */
  async releasePlayers(ladderMatchId: string) {
    const { db } = this.basics
    await this.ask(
      db.account.updateMany({ where: { ladderMatchId }, data: { ladderMatchId: null } }),
    )
  }

  /** Commits the entry that led to this state. False means that another writer got there first. */
  append(entry: Entry, after: Match, sitter?: Sitter): Promise<boolean> {
    const { db, settings } = this.basics
    const line = lineOf(entry, after, sitter)
    const { result } = after
    if (!result || !hasConsequences(after)) return this.journal.append(line)

    const together = () =>
      db.$transaction(async (tx) => {
        // Failing soon earns the round a fresh clock, before another node calls time on it.
        await tx.$executeRaw`SET LOCAL lock_timeout = '3s'`
        const [stored = false] = await insertLines(sqlIn(tx), [line])
        if (stored) await recordConsequences(tx, settings, entry, after, result)
        return stored
      })
    return this.ask(this.endings.run([line.matchId, ''], together))
  }

  private ask<T>(query: Promise<T>): Promise<T> {
    return query.catch((err) => {
      if (!isDatabaseFailure(err)) throw err
      this.basics.log.error({ err }, 'the database failed')
      throw new Outage()
    })
  }
}
