import type { BaseSetup, Discipline } from '@wandplay/rules'
import {
  type Charter,
  type Chronicle,
  type Entry,
  type Input,
  type Match,
  type Referee,
  roundOf,
} from '@wandplay/rules/match'
import { fromJson } from '../database/json.ts'
import { Outage, Refusal } from '../refusal.ts'
import type { Basics } from '../services.ts'
import { BILLING_COLUMNS, type Billing, billingOf } from './billing.ts'
import { charterOf } from './charter.ts'
import { insertLines, Journal } from './journal.ts'
import { recordEnd, recordSeat, seatingIn } from './milestones.ts'

export interface StoredMatch {
  charter: Charter
  billing: Billing
  /** Present once the match is over. */
  chronicle: Chronicle | null
}

export const noSuchMatch = () =>
  new Refusal(404, 'match.not_found', 'There is no such duel. Check the link.')

/** Reads matches from the database and adds to their logs. A failure comes out as an `Outage`. */
export class MatchStore {
  readonly journal: Journal

  constructor(private readonly basics: Basics) {
    this.journal = new Journal(basics)
  }

  async load(id: string): Promise<StoredMatch> {
    const row = await this.ask(
      this.basics.db.match.findUnique({
        where: { id },
        select: {
          ...BILLING_COLUMNS,
          discipline: true,
          setup: true,
          seed: true,
          referee: true,
          chronicle: true,
        },
      }),
    )
    if (!row) throw noSuchMatch()
    return {
      charter: charterOf(id, row.seed, {
        ...row,
        setup: fromJson<BaseSetup>(row.setup),
        referee: fromJson<Referee | null>(row.referee) ?? undefined,
      }),
      billing: billingOf(row),
      chronicle: fromJson<Chronicle | null>(row.chronicle),
    }
  }

  async billing(id: string): Promise<Billing> {
    const { db } = this.basics
    const row = await this.ask(db.match.findUnique({ where: { id }, select: BILLING_COLUMNS }))
    if (!row) throw noSuchMatch()
    return billingOf(row)
  }

  async entriesFrom(matchId: string, position: number): Promise<Entry[]> {
    const rows = await this.ask(
      this.basics.db.entry.findMany({
        where: { matchId, position: { gte: position } },
        select: { at: true, input: true },
        orderBy: { position: 'asc' },
      }),
    )
    return rows.map(({ at, input }) => ({ ...fromJson<Input>(input), at: at.getTime() }))
  }

  /** A player's latest finished duels away from a table, the oldest first. */
  async pastDuels(playerId: string, { id, version }: Discipline, count: number) {
    const played = { discipline: id, rulesVersion: version, tableId: null, roundsPlayed: { gt: 0 } }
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

  async onTheClock(): Promise<string[]> {
    const rows = await this.ask(
      this.basics.db.match.findMany({
        where: { status: 'playing', clock: { not: 'none' } },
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

  /** Lets the players of a ladder duel that cannot go on back into the queue. */
  async releasePlayers(ladderMatchId: string) {
    const { db } = this.basics
    await this.ask(
      db.account.updateMany({ where: { ladderMatchId }, data: { ladderMatchId: null } }),
    )
  }

  /** Commits the entry that led to this state. False means that another writer got there first. */
  append(entry: Entry, after: Match): Promise<boolean> {
    const { db, settings } = this.basics
    const matchId = after.charter.id
    const line = { matchId, position: after.position - 1, round: roundOf(after), entry }
    const seating = seatingIn(entry)
    if (!seating && !after.result) return this.journal.append(line)

    const together = db.$transaction(async (tx) => {
      const [stored] = await insertLines(tx, [line])
      if (!stored) return false
      if (seating) await recordSeat(tx, settings, { ...seating, at: entry.at }, after)
      if (after.result) await recordEnd(tx, settings, entry, after, after.result)
      return true
    })
    return this.ask(together)
  }

  private ask<T>(query: Promise<T>): Promise<T> {
    return query.catch((err) => {
      this.basics.log.error({ err }, 'the database failed')
      throw new Outage()
    })
  }
}
