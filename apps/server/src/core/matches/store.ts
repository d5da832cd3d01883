import { type BaseSetup, type Discipline, disciplineById } from '@wandplay/rules'
import {
  allHaveMoved,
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
import type { Tx } from '../../platform/database/database.ts'
import { fromJson } from '../../platform/database/json.ts'
import { sqlIn } from '../../platform/database/sql.ts'
import { isDatabaseFailure } from '../../platform/database/violations.ts'
import type { Platform } from '../../platform/platform.ts'
import { Outage, Refusal } from '../../platform/runtime/refusal.ts'
import { FairQueue } from '../../platform/workers/fair-queue.ts'
import type { Audience } from './audience.ts'
import { BUILT_IN_PLAYERS } from './built-ins.ts'
import { charterOf } from './charter.ts'
import { Chronicles } from './chronicles.ts'
import type { DetailRow } from './details.ts'
import { DETAIL_COLUMNS, detailsOf, type MatchDetails } from './details.ts'
import { Journal } from './journal.ts'
import { comersIn, insertLines, type LogLine, lineOf } from './log-lines.ts'
import type { OriginOf } from './origin.ts'
import type { Rater } from './rater.ts'
import type { SeatHolder } from './seat-holders.ts'
import { concernedBy, tidingsOf } from './tidings.ts'
import { timedDeadline } from './timekeeper.ts'

interface StoredMatch {
  charter: Charter
  details: MatchDetails
  /** Present once the match is over. */
  chronicle: Chronicle | null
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
  'db' | 'sql' | 'outbox' | 'log' | 'time' | 'metrics' | 'workers' | 'pacer' | 'news'
> & { originOf: OriginOf; rater(): Rater; audience: Audience }

/** Reads matches from the database and adds to their logs. Its failure comes out as an `Outage`. */
export class MatchStore {
  readonly journal: Journal
  readonly chronicles: Chronicles
  /** Each of these is a transaction, and many at once would keep other matches' moves waiting. */
  private readonly sequels = new FairQueue(1, 250)

  constructor(private readonly parts: Parts) {
    this.journal = new Journal(parts)
    this.chronicles = new Chronicles(parts)
  }

  async load(id: string): Promise<StoredMatch> {
    const row = await this.ask(
      this.parts.db.match.findUnique({
        where: { id },
        select: {
          ...DETAIL_COLUMNS,
          discipline: true,
          rulesVersion: true,
          setup: true,
          seed: true,
          referee: true,
          status: true,
          waits: true,
        },
      }),
    )
    if (!row) throw noSuchMatch()
    return {
      charter: this.charterOf(row, disciplineById(row.discipline, row.rulesVersion)),
      details: await this.describeOne(row),
      chronicle: row.status === 'over' ? await this.chronicles.read(id) : null,
    }
  }

  async details(id: string): Promise<MatchDetails> {
    const { db } = this.parts
    const row = await this.ask(db.match.findUnique({ where: { id }, select: DETAIL_COLUMNS }))
    if (!row) throw noSuchMatch()
    return this.describeOne(row)
  }

  /** Gives each row its details, with what its origin and the rater have to add. */
  async describe<Row extends DetailRow>(rows: readonly Row[]) {
    const added = new Map<string, Partial<MatchDetails>>()
    for (const origin of new Set(rows.map((row) => row.origin))) {
      const ids = rows.filter((row) => row.origin === origin).map(({ id }) => id)
      const described = await this.parts.originOf(origin).describe?.(ids)
      for (const { id, ...details } of described ?? []) added.set(id, details)
    }
    // A duel under way must load even while the ledger is locked.
    const counted = rows.flatMap(({ id, ratedLeft, endedBy }) =>
      ratedLeft !== null && endedBy && endedBy !== 'abort' ? { id, ratedLeft } : [],
    )
    for (const [id, stakes] of counted.length > 0
      ? await this.parts.rater().outcomes(counted)
      : []) {
      added.set(id, { ...added.get(id), stakes })
    }
    return rows.map((row) => ({ ...row, details: { ...detailsOf(row), ...added.get(row.id) } }))
  }

  async describeOne(row: DetailRow): Promise<MatchDetails> {
    const [described] = await this.ask(this.describe([row]))
    return described?.details ?? detailsOf(row)
  }

  async entriesFrom(matchId: string, position: number): Promise<Entry[]> {
    const entries: Entry[] = []
    const read = () => this.readLog({ matchId, position: position + entries.length })
    let page = await read()
    for (; page.length === LOG_PAGE; page = await this.parts.pacer.step(['matches', matchId], read))
      entries.push(...page)
    return [...entries, ...page]
  }

  private readonly readLog = inBatches(async (starts: { matchId: string; position: number }[]) => {
    const rows = await this.ask(
      this.parts.sql<{ place: number; at: Date; input: Input }>(Prisma.sql`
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
    const stored = await this.commit(line, this.sequelOf(entry, after, details, before))
    if (stored && line.tidings) news.tell(concernedBy(line.tidings), 'notices', {})
    return stored
  }

  /** What else an entry's commit must do, if it takes a transaction. A move takes none. */
  private sequelOf(entry: Entry, after: Match, { origin, stakes }: MatchDetails, before: Match) {
    const { charter, result, turn } = after
    const { id, rated } = charter
    const { ended, reinforced, counts = async () => true } = this.parts.originOf(origin)
    const comers = comersIn(entry)
    if (comers && reinforced) return (tx: Tx) => reinforced(tx, after, comers)
    if (result && (rated || ended)) {
      const over = { ...after, result }
      return async (tx: Tx) => {
        if (rated) {
          const played = result.by !== 'abort' && allHaveMoved(before, after)
          const counted = stakes.rated && played && (await counts(tx, over))
          await this.parts.rater().ended(tx, over, new Date(entry.at), counted)
        }
        await ended?.(tx, over, entry)
      }
    }
    if (!rated || !turn || (entry.type !== 'sit' && entry.type !== 'start')) return undefined
    return async (tx: Tx) => {
      const rater = this.parts.rater()
      const players = after.players.filter((player) => player !== null)
      if (entry.type === 'sit') {
        const ratedLeft = await rater.admit(tx, id, players)
        // One that was shown as unrated stays so.
        await tx.match.updateMany({ where: { id, ratedLeft: { not: null } }, data: { ratedLeft } })
      }
      if (timedDeadline(after)) await rater.occupy(tx, id, players)
    }
  }

  private commit(line: LogLine, sequel?: (tx: Tx) => Promise<void>) {
    const { outbox } = this.parts
    if (!sequel) return this.journal.append(line)

    const together = () =>
      outbox.transaction(async (tx) => {
        // Failing soon earns the round a fresh clock, before another node calls time on it.
        await tx.$executeRaw`SET LOCAL lock_timeout = '3s'`
        const [stored = false] = await insertLines(sqlIn(tx), [line])
        if (stored) await sequel(tx)
        return stored
      })
    return this.ask(this.sequels.run([line.matchId, ''], together))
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
