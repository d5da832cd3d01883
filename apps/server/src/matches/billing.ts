import { type Player, rankSchema, type Stakes, type Status, type View } from '@wandplay/protocol'
import type { Match } from '@wandplay/rules/match'
import type { Prisma, RatingChange } from '../generated/prisma/client.ts'
import { PUBLIC_PLAYER, publicPlayer } from '../players/sessions.ts'
import type { Draft } from './create.ts'
import type { Sitter } from './sitters.ts'

/** What is shown about a match besides its play. Unlike the log, it can change afterwards. */
export type Billing = Pick<
  View,
  'clock' | 'listed' | 'perks' | 'invited' | 'stakes' | 'seats' | 'rematch' | 'tournament'
> & { table: Pick<NonNullable<View['table']>, 'id' | 'name' | 'referee'> | null }

export const BILLING_COLUMNS = {
  clock: true,
  listed: true,
  perks: true,
  ladder: true,
  ratedLeft: true,
  endedBy: true,
  rematchId: true,
  invited: { select: PUBLIC_PLAYER },
  table: { select: { id: true, name: true, referee: { select: PUBLIC_PLAYER } } },
  fixture: { select: { tournament: { select: { id: true, name: true } } } },
  seats: { include: { player: { select: PUBLIC_PLAYER } }, orderBy: { seat: 'asc' } },
} satisfies Prisma.MatchSelect

/** For a rated duel that is over. No other needs the ratings' ledger, or should wait for it. */
export const CHANGES = { orderBy: { seat: 'asc' } } as const

type Row = Prisma.MatchGetPayload<{ select: typeof BILLING_COLUMNS }> & { changes?: RatingChange[] }

function stakesOf({ ladder, ratedLeft, endedBy, changes = [] }: Row): Stakes {
  if (!ladder) return { rated: false, because: 'friendly' }
  if (ratedLeft === null) return { rated: false, because: 'daily-limit' }
  if (endedBy === 'abort') return { rated: false, because: 'aborted' }
  if (changes.some(({ voids }) => voids)) return { rated: false, because: 'voided' }
  return {
    rated: true,
    left: ratedLeft,
    changes: changes.map((change) => ({
      seat: change.seat,
      before: Math.round(change.before),
      after: Math.round(change.after),
      rankBefore: rankSchema.parse(change.rankBefore),
      rankAfter: rankSchema.parse(change.rankAfter),
    })),
  }
}

type SeatRow = { side: number } & {
  [Column in 'characterName' | 'rating' | 'provisional']?: Row['seats'][number][Column] | undefined
}

const billedSeat = (
  { side, characterName, rating, provisional }: SeatRow,
  player: Player | null | undefined,
): Billing['seats'][number] => ({
  side,
  player: player ? publicPlayer(player) : null,
  character: characterName ?? null,
  rating: typeof rating === 'number' ? { points: rating, provisional: provisional === true } : null,
})

/** What reading a challenge back would give, just after it was stored. */
export const billingOfChallenge = (
  { row, seats }: Draft,
  players: readonly (Player | null)[],
  invited: Player | null,
): Billing => ({
  clock: row.clock,
  listed: row.listed,
  perks: row.perks,
  invited,
  stakes: { rated: false, because: 'friendly' },
  table: null,
  tournament: null,
  seats: seats.map((each) => billedSeat(each, players[each.seat])),
  rematch: { offers: [], match: null },
})

/** Someone who is taking an open seat. */
export interface Newcomer extends Sitter {
  player: Player
}

export const billingWith = (billing: Billing, taken: number, { seat, player }: Newcomer) => ({
  ...billing,
  seats: billing.seats.map((each, index) =>
    index === taken ? billedSeat({ ...seat, side: each.side }, player) : each,
  ),
})

export function billingOf(row: Row): Billing {
  const offers = row.seats.filter(({ wantsRematch }) => wantsRematch).map(({ seat }) => seat)
  return {
    clock: row.clock,
    listed: row.listed,
    perks: row.perks,
    invited: row.invited,
    stakes: stakesOf(row),
    table: row.table,
    tournament: row.fixture?.tournament ?? null,
    seats: row.seats.map((seat) => billedSeat(seat, seat.player)),
    rematch: { offers, match: row.rematchId },
  }
}

export const statusOf = ({ result, turn }: Match): Status =>
  result ? 'over' : turn ? 'playing' : 'open'
