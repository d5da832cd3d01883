import type { ClockName, Status, View } from '@wandplay/protocol'
import type { Match } from '@wandplay/rules/match'
import type { Prisma } from '../generated/prisma/client.ts'
import { PUBLIC_PLAYER } from '../players/sessions.ts'

/** What is shown about a match besides its play. Unlike the log, it can change afterwards. */
export interface Billing {
  clock: ClockName
  listed: boolean
  seats: View['seats']
  rematch: View['rematch']
}

export const BILLING_COLUMNS = {
  clock: true,
  listed: true,
  rematchId: true,
  seats: {
    select: { seat: true, side: true, wantsRematch: true, player: { select: PUBLIC_PLAYER } },
    orderBy: { seat: 'asc' },
  },
} satisfies Prisma.MatchSelect

export function billingOf(
  row: Prisma.MatchGetPayload<{ select: typeof BILLING_COLUMNS }>,
): Billing {
  const offers = row.seats.filter(({ wantsRematch }) => wantsRematch).map(({ seat }) => seat)
  return {
    clock: row.clock,
    listed: row.listed,
    seats: row.seats.map(({ side, player }) => ({ side, player })),
    rematch: { offers, match: row.rematchId },
  }
}

export const statusOf = ({ result, turn }: Match): Status =>
  result ? 'over' : turn ? 'playing' : 'open'
