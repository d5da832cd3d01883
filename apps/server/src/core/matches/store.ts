import { type BaseSetup, type Discipline, disciplineById } from '@wandplay/rules'
import {
  type Charter,
  type Chronicle,
  calledOffUnread,
  callOff,
  type Entry,
  type Input,
  type Match,
  type Referee,
} from '@wandplay/rules/match'
import { type Match as MatchRow, Prisma } from '../../generated/prisma/client.ts'
import { inBatches } from '../../platform/database/batches.ts'
import { fromJson } from '../../platform/database/json.ts'
import { isDatabaseFailure } from '../../platform/database/violations.ts'
import type { Platform } from '../../platform/platform.ts'
import { Outage, Refusal } from '../../platform/runtime/refusal.ts'
import type { Audience } from './audience.ts'
import { BUILT_IN_PLAYERS } from './built-ins.ts'
import { charterOf } from './charter.ts'
import { Chronicles } from './chronicles.ts'
import { detailsOf, type MatchDetails } from './details.ts'
import { Journal } from './journal.ts'
import { type LogLine, lineOf } from './log-lines.ts'
import { type Row, rowFinder } from './rows.ts'
import type { SeatHolder } from './seat-holders.ts'
import { type SequelParts, Sequels } from './sequels.ts'
import { concernedBy, tidingsOf } from './tidings.ts'

interface StoredMatch {
  charter: Charter
  details: MatchDetails
  /** Present once the match is over. */
  chronicle: Chronicle | null
}

interface Described {
  /** It holds secrets, such as the seed. */
  row: Row
  details: MatchDetails
}

const LOG_PAGE = 250

/** Finished duels under these rules, with no game master. A longer one would take too long to study. */
export const studiable = ({ id, version }: Pick<Discipline, 'id' | 'version'>) => ({
  discipline: id,
  rulesVersion: version,
  referee: { equals: Prisma.DbNull },
  roundsPlayed: { gt: 0, lte: 100 },
})

export const noSuchMatch = () =>
  new Refusal('match.not_found', 'There is no such duel. Check the link.')

type Parts = Pick<
  Platform,
  'db' | 'sql' | 'log' | 'time' | 'metrics' | 'workers' | 'pacer' | 'news'
> &
  SequelParts & { audience: Audience }

/** Reads matches from the database and adds to their logs. Its failure comes out as an `Outage`. */
export class MatchStore {
  readonly journal: Journal
  readonly chronicles: Chronicles
  private readonly sequels: Sequels
  private readonly findRow

  constructor(private readonly parts: Parts) {
    this.journal = new Journal(parts)
    this.chronicles = new Chronicles(parts)
    this.sequels = new Sequels(parts)
    this.findRow = rowFinder(parts.sql)
  }

  async load(id: string): Promise<StoredMatch> {
    const { row, details } = await this.describeOne(id)
    return {
      charter: this.charterOf(row, disciplineById(row.discipline, row.rulesVersion)),
      details,
      chronicle: row.status === 'over' ? await this.chronicles.read(id) : null,
    }
  }

  async details(id: string): Promise<MatchDetails> {
    return (await this.describeOne(id)).details
  }

  /** Those of these matches that exist, in order, with what their origin and the rater have to add. */
  async describe(matches: readonly string[]): Promise<Described[]> {
    const rows = (await Promise.all(matches.map(this.findRow))).filter((row) => row !== undefined)
    const added = new Map<string, Partial<MatchDetails>>()
    for (const origin of new Set(rows.map((row) => row.origin))) {
      const ids = rows.filter((row) => row.origin === origin).map(({ id }) => id)
      const described = await this.parts.originOf(origin).describe?.(ids)
      for (const { id, ...details } of described ?? []) added.set(id, details)
    }
    // A duel under way must load even while the ledger is locked.
    const settling = rows.map(async ({ id, ratedLeft, endedBy }) => {
      if (ratedLeft === null || !endedBy || endedBy === 'abort') return
      const stakes = await this.parts.rater().outcome(id, ratedLeft)
      added.set(id, { ...added.get(id), stakes })
    })
    await Promise.all(settling)
    return rows.map((row) => ({ row, details: { ...detailsOf(row), ...added.get(row.id) } }))
  }

  async describeOne(id: string): Promise<Described> {
    const [described] = await this.ask(this.describe([id]))
    if (!described) throw noSuchMatch()
    return described
  }

  async entriesFrom(matchId: string, position: number): Promise<Entry[]> {
    const entries: Entry[] = []
    const read = () => this.ask(this.readLog({ matchId, position: position + entries.length }))
    let page = await read()
    for (; page.length === LOG_PAGE; page = await this.parts.pacer.step(['matches', matchId], read))
      entries.push(...page)
    return [...entries, ...page]
  }

  private readonly readLog = inBatches(async (starts: { matchId: string; position: number }[]) => {
    const rows = await this.parts.sql<{ place: number; at: Date; input: Input }>(Prisma.sql`
      SELECT place::int, at, input FROM unnest(
        ${starts.map(({ matchId }) => matchId)}::text[],
        ${starts.map(({ position }) => position)}::int[]
      ) WITH ORDINALITY AS start (id, position, place), LATERAL (
        SELECT * FROM "Entry" WHERE "matchId" = start.id AND position >= start.position
        ORDER BY position LIMIT ${LOG_PAGE}
      ) entry
      ORDER BY place, entry.position`)
    const logs = starts.map((): Entry[] => [])
    for (const { place, at, input } of rows) logs[place - 1]?.push({ ...input, at: at.getTime() })
    return logs
  })

  /** A player's latest finished duels with no game master, the oldest first. */
  async pastDuels(playerId: string, discipline: Discipline, count: number) {
    const rows = await this.ask(
      this.parts.db.seat.findMany({
        where: { playerId, match: studiable(discipline) },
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
      this.parts.db.match.findMany({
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

  /** The accounts that any of these players have been merged into. */
  async heirsOf(players: readonly string[]) {
    const rows = await this.ask(this.parts.db.$queryRaw<{ id: string; heirId: string }[]>`
      SELECT id, "heirId" FROM "Player" WHERE id = ANY (${players}::text[]) AND "heirId" IS NOT NULL`)
    return new Map(rows.map(({ id, heirId }) => [id, heirId]))
  }

  /** Which of these copies are behind their logs. */
  async overtaken(matches: readonly Match[]): Promise<string[]> {
    const rows = await this.ask(this.parts.db.$queryRaw<{ id: string }[]>`
      SELECT "matchId" AS id FROM "Entry" JOIN unnest(
        ${matches.map(({ charter }) => charter.id)}::text[],
        ${matches.map(({ position }) => position)}::int[]
      ) AS copy ("matchId", position) USING ("matchId", position)`)
    return rows.map(({ id }) => id)
  }

  /** Ends a match by its row alone, with no round to show. Its log stays as it is, and unread. */
  async callOff(id: string, at: number): Promise<void> {
    const row = await this.ask(
      this.parts.db.match.findUnique({
        where: { id, status: { not: 'over' } },
        include: {
          seats: { orderBy: { seat: 'asc' } },
          invited: true,
          _count: { select: { entries: true } },
        },
      }),
    )
    if (!row) return
    const charter = this.charterOf(row, disciplineById(row.discipline))
    const players = row.seats.slice(0, charter.setup.duelists.length).map((seat) => seat.playerId)
    const ended = calledOffUnread(charter, players, row._count.entries)
    if (!(await this.append({ ...callOff('fault'), at }, ended, detailsOf(row), ended)))
      await this.callOff(id, at)
  }

  /** Commits the entry that led to this state. False means that another writer got there first. */
  async append(
    entry: Entry,
    after: Match,
    details: MatchDetails,
    before: Match,
    holder?: SeatHolder,
  ): Promise<boolean> {
    const { audience, news } = this.parts
    const line = lineOf(entry, after, holder)
    const isLooking = (player: string) => audience.isLooking(line.matchId, player)
    line.tidings = tidingsOf(entry, after, {
      invited: details.invited?.id,
      before: before.players,
      isLooking,
    })
    const stored = await this.commit(line, before, after, details)
    if (stored && line.tidings) news.tell(concernedBy(line.tidings), 'notices', {})
    return stored
  }

  private commit(line: LogLine, before: Match, after: Match, details: MatchDetails) {
    const together = this.sequels.commit(line, before, after, details)
    if (!together) return this.journal.append(line)
    return this.ask(together)
  }

  private charterOf(
    row: Pick<
      MatchRow,
      | 'id'
      | 'seed'
      | 'setup'
      | 'referee'
      | 'clock'
      | 'listed'
      | 'perks'
      | 'origin'
      | 'waits'
      | 'rated'
    >,
    discipline: Discipline,
  ) {
    const setup = fromJson<BaseSetup>(row.setup)
    const referee = fromJson<Referee | null>(row.referee) ?? undefined
    const { abortable } = this.parts.originOf(row.origin)
    return charterOf(row.id, row.seed, { ...row, discipline, setup, referee }, abortable)
  }

  private ask<T>(query: Promise<T>): Promise<T> {
    return query.catch((err) => {
      if (!isDatabaseFailure(err)) throw err
      this.parts.log.error({ err }, 'the database failed')
      throw new Outage()
    })
  }
}
