import type { Player, Stakes, Status, View } from '@wandplay/protocol'
import type { Guise } from '@wandplay/rules/look'
import type { Match } from '@wandplay/rules/match'
import type { Prisma } from '../../generated/prisma/client.ts'
import { PUBLIC_PLAYER, publicPlayer } from '../players/sessions.ts'
import type { SeatHolder } from './seat-holders.ts'

/** What is shown about a match besides its play. Unlike the log, it can change afterwards. */
export type MatchDetails = Pick<
  View,
  | 'origin'
  | 'clock'
  | 'listed'
  | 'perks'
  | 'posted'
  | 'invited'
  | 'stakes'
  | 'seats'
  | 'rematch'
  | 'tournament'
> & {
  table: Pick<NonNullable<View['table']>, 'id' | 'name' | 'referee' | 'place'> | null
  /** The players who may not watch it while it is under way. No view has this. */
  barred?: readonly string[]
}

export const DETAIL_COLUMNS = {
  id: true,
  origin: true,
  clock: true,
  listed: true,
  perks: true,
  posted: true,
  rated: true,
  ratedLeft: true,
  endedBy: true,
  rematchId: true,
  rematchUntil: true,
  rematchClosed: true,
  invited: { select: PUBLIC_PLAYER },
  seats: { include: { player: { select: PUBLIC_PLAYER } }, orderBy: { seat: 'asc' } },
} satisfies Prisma.MatchSelect

type DetailRow = Prisma.MatchGetPayload<{ select: typeof DETAIL_COLUMNS }>

type SeatRow = { side: number; player?: Player | null; wantsRematch?: boolean; guise?: unknown } & {
  [Column in 'characterName' | 'rating' | 'provisional']?:
    | DetailRow['seats'][number][Column]
    | undefined
}

const shownSeat = (
  { side, characterName, guise, rating, provisional }: SeatRow,
  player: Player | null | undefined,
): MatchDetails['seats'][number] => ({
  side,
  player: player ? publicPlayer(player) : null,
  character: characterName ?? null,
  ...(Boolean(guise) && { guise: guise as Guise }),
  rating: typeof rating === 'number' ? { points: rating, provisional: provisional === true } : null,
})

/** Someone who is taking an open seat. */
export interface Newcomer extends SeatHolder {
  player: Player
}

export const detailsWith = (details: MatchDetails, taken: number, { seat, player }: Newcomer) => ({
  ...details,
  seats: details.seats.map((each, index) =>
    index === taken ? shownSeat({ ...seat, side: each.side }, player) : each,
  ),
})

/** Those that a new match does not have yet. */
type LaterColumn = 'rematchId' | 'rematchUntil' | 'rematchClosed' | 'endedBy'

function stakesOf(
  row: Pick<DetailRow, 'rated' | 'ratedLeft'> & Partial<Pick<DetailRow, 'endedBy'>>,
): Stakes {
  if (!row.rated) return { rated: false, because: 'friendly' }
  if (row.ratedLeft === null) return { rated: false, because: 'daily-limit' }
  if (row.endedBy === 'abort') return { rated: false, because: 'aborted' }
  return { rated: true, left: row.ratedLeft, changes: [] }
}

/** Before its origin and the rater have added to them. */
export const detailsOf = (
  row: Omit<DetailRow, 'id' | 'seats' | 'invited' | LaterColumn> &
    Partial<Pick<DetailRow, LaterColumn>> & { seats: readonly SeatRow[]; invited: Player | null },
): MatchDetails => ({
  origin: row.origin,
  clock: row.clock,
  listed: row.listed,
  perks: row.perks,
  posted: row.posted,
  invited: row.invited,
  stakes: stakesOf(row),
  table: null,
  tournament: null,
  seats: row.seats.map((seat) => shownSeat(seat, seat.player)),
  rematch: {
    offers: row.seats.flatMap(({ wantsRematch }, seat) => (wantsRematch ? seat : [])),
    match: row.rematchId ?? null,
    until: row.rematchUntil?.getTime() ?? null,
    closed: row.rematchClosed ?? null,
  },
})

export const statusOf = ({ result, turn }: Match): Status =>
  result ? 'over' : turn ? 'playing' : 'open'
