import type { BaseSetup, Result } from '@wandplay/rules'
import {
  type Charter,
  type Chronicle,
  chronicleOf,
  type Entry,
  type Input,
  type Match,
  roundOf,
} from '@wandplay/rules/match'
import type { Db, Tx } from '../database/database.ts'
import { asJson, fromJson } from '../database/json.ts'
import { settle } from '../ladder/settle.ts'
import { releaseDuelists } from '../queue/aborts.ts'
import { Refusal } from '../refusal.ts'
import type { Settings } from '../settings.ts'
import { BILLING_COLUMNS, type Billing, billingOf, statusOf } from './billing.ts'
import { charterOf } from './charter.ts'
import { insertLines, Journal } from './journal.ts'
import { sittersOf } from './sitters.ts'

export interface StoredMatch {
  charter: Charter
  billing: Billing
  /** Present once the match is over. */
  chronicle: Chronicle | null
}

export const noSuchMatch = () =>
  new Refusal(404, 'match.not_found', 'There is no such duel. Check the link.')

/** Reads matches from the database and adds to their logs. */
export class MatchStore {
  private readonly journal: Journal

  constructor(
    private readonly db: Db,
    private readonly settings: Settings,
  ) {
    this.journal = new Journal(db)
  }

  async load(id: string): Promise<StoredMatch> {
    const row = await this.db.match.findUnique({
      where: { id },
      select: { ...BILLING_COLUMNS, discipline: true, setup: true, seed: true, chronicle: true },
    })
    if (!row) throw noSuchMatch()
    return {
      charter: charterOf(id, row.seed, { ...row, setup: fromJson<BaseSetup>(row.setup) }),
      billing: billingOf(row),
      chronicle: fromJson<Chronicle | null>(row.chronicle),
    }
  }

  async billing(id: string): Promise<Billing> {
    const row = await this.db.match.findUnique({ where: { id }, select: BILLING_COLUMNS })
    if (!row) throw noSuchMatch()
    return billingOf(row)
  }

  async entriesFrom(matchId: string, position: number): Promise<Entry[]> {
    const rows = await this.db.entry.findMany({
      where: { matchId, position: { gte: position } },
      select: { at: true, input: true },
      orderBy: { position: 'asc' },
    })
    return rows.map(({ at, input }) => ({ ...fromJson<Input>(input), at: at.getTime() }))
  }

  /** The matches whose clocks must run even if nobody comes back to them. */
  async onTheClock(): Promise<string[]> {
    const rows = await this.db.match.findMany({
      where: { status: 'playing', clock: { not: 'none' } },
      select: { id: true },
    })
    return rows.map(({ id }) => id)
  }

  /** Commits the entry that led to this state. False means that another writer got there first. */
  append(entry: Entry, after: Match): Promise<boolean> {
    const matchId = after.charter.id
    const line = { matchId, position: after.position - 1, round: roundOf(after), entry }
    if (entry.type !== 'sit' && !after.result) return this.journal.append(line)

    return this.db.$transaction(async (tx) => {
      const [stored] = await insertLines(tx, [line])
      if (!stored) return false
      if (entry.type === 'sit') await this.recordSeat(tx, entry, after)
      if (after.result) await this.recordEnd(tx, entry, after, after.result)
      return true
    })
  }

  private async recordSeat(tx: Tx, { seat, player, at }: Entry & { type: 'sit' }, after: Match) {
    const { id, discipline } = after.charter
    const [sitter] = await sittersOf(tx, this.settings, discipline.id, [player], at)
    await tx.seat.updateMany({ where: { matchId: id, seat }, data: { ...sitter?.seat } })
    await tx.match.updateMany({ where: { id }, data: { status: statusOf(after) } })
  }

  private async recordEnd(tx: Tx, entry: Entry, after: Match, result: Result) {
    const { id } = after.charter
    const endedAt = new Date(entry.at)
    const { listed, ladder, ratedLeft } = await tx.match.update({
      where: { id },
      data: {
        status: 'over',
        endedAt,
        chronicle: asJson(chronicleOf(after)),
        winner: result.winner,
        endedBy: result.by,
        roundsPlayed: after.rounds.length,
      },
      select: { listed: true, ladder: true, ratedLeft: true },
    })
    if (listed && result.by !== 'abort') {
      await tx.seat.updateMany({ where: { matchId: id }, data: { shownAt: endedAt } })
    }
    if (!ladder) return
    await releaseDuelists(tx, after, entry)
    if (ratedLeft !== null && result.by !== 'abort') {
      await settle(tx, this.settings, after, endedAt)
    }
  }
}
