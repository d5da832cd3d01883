import { isFast } from '@wandplay/protocol'
import type { Rank } from '@wandplay/rules'
import type { Entry } from '@wandplay/rules/match'
import { applyEntry, openMatch } from '@wandplay/rules/match'
import { Prisma } from '../../generated/prisma/client.ts'
import { inBatches } from '../../platform/database/batches.ts'
import type { Tx } from '../../platform/database/database.ts'
import type { Sql } from '../../platform/database/sql.ts'
import { insertRows, sqlIn } from '../../platform/database/sql.ts'
import type { Platform } from '../../platform/platform.ts'
import { newId, newSecret } from '../../platform/runtime/ids.ts'
import { isBuiltIn } from './built-ins.ts'
import type { Terms } from './charter.ts'
import { charterOf } from './charter.ts'
import { statusOf } from './details.ts'
import { insertEntries } from './log-lines.ts'
import type { OriginOf } from './origin.ts'
import type { Rater } from './rater.ts'
import type { Entering, Equip, SeatHolder, SeatTerms } from './seat-holders.ts'
import { seatHoldersOf } from './seat-holders.ts'
import { recordSlowTurns, slowTurnOf } from './slow-turns.ts'
import { timedDeadline } from './timekeeper.ts'

type Columns = Prisma.MatchCreateManyInput

export interface Occasion {
  terms: Terms
  /** Those that its origin keeps for itself. */
  columns?: Partial<Columns>
  /** Orders the lobby, from the seats' ratings. Left out, a duel between people is above practice. */
  appeal?(ratings: number[]): number
}

interface Pairing extends Occasion {
  /** One a seat. */
  players: readonly string[]
  /** Characters, who count in place of their players. */
  cast?: readonly { id: string; name: string; guise: unknown; rank: Rank }[]
}

type Draft = ReturnType<NewMatches['draft']>

/** Makes matches, and stores them. */
export class NewMatches {
  constructor(
    private readonly parts: Pick<Platform, 'sql' | 'time'> & {
      originOf: OriginOf
      rater(): Rater
    },
    private readonly features: readonly { equip?: Equip }[],
  ) {}

  seatHolders(db: Tx, terms: SeatTerms, players: readonly Entering[]) {
    const equips = this.features.flatMap(({ equip }) => equip ?? [])
    return seatHoldersOf(db, equips, terms, players)
  }

  /** A new match, and the rows that will hold it. A seat with no holder is left open. */
  draft({ terms, columns, appeal }: Occasion, holders: readonly (SeatHolder | null)[]) {
    const { time, originOf } = this.parts
    if (terms.rated) this.parts.rater().assertLevel(terms)
    const at = time.now()
    const origin = originOf(terms.origin)
    const waits = Boolean(origin.waits) && isFast(terms.clock)
    const charter = charterOf(newId(), newSecret(32), { ...terms, waits }, origin.abortable)
    const { id, seed, discipline, setup } = charter
    const entries = holders.flatMap((holder, seat): Entry[] =>
      holder
        ? [{ type: 'sit', seat, player: holder.seat.playerId, entrant: holder.entrant, at }]
        : [],
    )
    const match = entries.reduce(applyEntry, openMatch(charter))
    const seats = discipline
      .sides(setup)
      .map((side, seat) => ({ matchId: id, seat, side, ...holders[seat]?.seat }))
    const createdAt = new Date(at).toISOString()
    const row = {
      posted: false,
      ...columns,
      id,
      seed,
      origin: terms.origin,
      discipline: discipline.id,
      rulesVersion: discipline.version,
      setup: JSON.stringify(setup),
      referee: JSON.stringify(terms.referee),
      clock: terms.clock,
      listed: terms.listed,
      perks: terms.perks,
      rated: terms.rated ?? false,
      ratedLeft: null as number | null,
      waits,
      appeal:
        appeal?.(seats.map(({ rating }) => rating ?? 0)) ?? Number(!match.players.some(isBuiltIn)),
      status: statusOf(match),
      createdAt,
      startedAt: match.turn && createdAt,
    } satisfies Columns
    const lines = entries.map((entry, position) => ({ matchId: id, position, round: 1, entry }))
    return { match, row, seats: seats satisfies Prisma.SeatCreateManyInput[], lines }
  }

  /** Stores drafts as part of a transaction. A rated one is refused if its players cannot have it. */
  async store(tx: Tx, drafts: readonly Draft[]) {
    const rated = drafts.filter(({ row }) => row.rated)
    const duels = rated.map(({ row, match }) => ({
      id: row.id,
      players: [...match.players, row.invitedId].flatMap((player) => player ?? []),
      timed: Boolean(timedDeadline(match)),
    }))
    const left = duels.length > 0 ? await this.parts.rater().admit(tx, duels) : []
    for (const [place, { row }] of rated.entries()) row.ratedLeft = left[place] ?? null
    await insertDrafts(sqlIn(tx), drafts)
  }

  /** Stores a match whose seats are all taken, as part of a transaction, and gives its id. */
  async pair(tx: Tx, { players, cast, ...occasion }: Pairing) {
    const entering = players.map((id) => ({ id }))
    const holders: SeatHolder[] =
      cast?.map(({ id: characterId, name: characterName, guise, rank }, seat) => ({
        entrant: { rank },
        seat: {
          playerId: players[seat] ?? '',
          characterId,
          characterName,
          guise: guise ? JSON.stringify(guise) : undefined,
        },
      })) ?? (await this.seatHolders(tx, occasion.terms, entering))
    const draft = this.draft(occasion, holders)
    await this.store(tx, [draft])
    return draft.row.id
  }

  /** The same for several matches on the same terms, which share no player, at the cost of one. */
  async pairAll(tx: Tx, occasion: Occasion, seatings: readonly string[][]) {
    const entering = seatings.flat().map((id) => ({ id }))
    const holders = await this.seatHolders(tx, occasion.terms, entering)
    const drafts = seatings.map(({ length }) => this.draft(occasion, holders.splice(0, length)))
    await this.store(tx, drafts)
    return drafts.map(({ row }) => row.id)
  }

  /** Stores an unrated draft together with any others that are waiting. */
  readonly storeSoon = inBatches(async (drafts: Draft[]) => {
    await insertDrafts(this.parts.sql, drafts)
    return drafts
  })
}

/** Stores new matches in one statement. */
async function insertDrafts(sql: Sql, drafts: readonly Draft[]): Promise<void> {
  const rows = drafts.map(({ row }) => row)
  const seats = drafts.flatMap((draft) => draft.seats)
  await sql(Prisma.sql`
    WITH logged AS (${insertRows('Match', rows, ['setup', 'referee'])} RETURNING id AS "matchId"),
    seated AS (${insertRows('Seat', seats, ['guise'])})
    ${recordSlowTurns(drafts.map(({ match }) => slowTurnOf(match)))}
    ${insertEntries(drafts.flatMap(({ lines }) => lines))}`)
}
