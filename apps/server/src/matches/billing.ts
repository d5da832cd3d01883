import { rankSchema, type Stakes, type Status, type View } from '@wandplay/protocol'
import type { Match } from '@wandplay/rules/match'
import type { Prisma } from '../generated/prisma/client.ts'
import { PUBLIC_PLAYER } from '../players/sessions.ts'

/** What is shown about a match besides its play. Unlike the log, it can change afterwards. */
export type Billing = Pick<
  View,
  'clock' | 'listed' | 'perks' | 'invited' | 'stakes' | 'seats' | 'rematch'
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
  changes: { orderBy: { seat: 'asc' } },
  seats: { include: { player: { select: PUBLIC_PLAYER } }, orderBy: { seat: 'asc' } },
} satisfies Prisma.MatchSelect

type Row = Prisma.MatchGetPayload<{ select: typeof BILLING_COLUMNS }>

function stakesOf({ ladder, ratedLeft, endedBy, changes }: Row): Stakes {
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

export function billingOf(row: Row): Billing {
  const offers = row.seats.filter(({ wantsRematch }) => wantsRematch).map(({ seat }) => seat)
  return {
    clock: row.clock,
    listed: row.listed,
    perks: row.perks,
    invited: row.invited,
    stakes: stakesOf(row),
    table: row.table,
    seats: row.seats.map(({ side, player, characterName, rating, provisional }) => ({
      side,
      player,
      character: characterName,
      rating: rating === null ? null : { points: rating, provisional: provisional === true },
    })),
    rematch: { offers, match: row.rematchId },
  }
}

export const statusOf = ({ result, turn }: Match): Status =>
  result ? 'over' : turn ? 'playing' : 'open'
