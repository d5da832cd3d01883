import type { Result } from '@wandplay/rules'
import { chronicleOf, type Entry, type Match } from '@wandplay/rules/match'
import type { Tx } from '../database/database.ts'
import { asJson } from '../database/json.ts'
import { settle } from '../ladder/settle.ts'
import { releaseDuelists } from '../queue/aborts.ts'
import type { Settings } from '../settings.ts'
import { markCharacters } from '../tables/aftermath.ts'
import { sittersOf } from './sitters.ts'

// What is written beside the log, in the same transaction, when a seat is taken and at the end.

/** Which seat an entry gives to whom, or to nobody. */
export function seatingIn(entry: Entry) {
  if (entry.type === 'sit') return entry
  if (entry.type === 'stand') return { seat: entry.seat, player: null }
  return entry.type === 'ruling' && entry.ruling.type === 'hand-over' ? entry.ruling : null
}

export async function recordSeat(
  tx: Tx,
  settings: Settings,
  { seat, player, at }: { seat: number; player: string | null; at: number },
  after: Match,
) {
  const { id, discipline } = after.charter
  const [sitter] = await sittersOf(
    tx,
    settings,
    { discipline: discipline.id, perks: false },
    player === null ? [] : [player],
    at,
  )
  const empty = { playerId: null, rating: null, provisional: null, gear: [] }
  await tx.seat.updateMany({ where: { matchId: id, seat }, data: sitter?.seat ?? empty })
  if (!after.turn) return
  await tx.match.updateMany({
    where: { id, status: 'open' },
    data: { status: 'playing', startedAt: new Date(at) },
  })
}

export async function recordEnd(
  tx: Tx,
  settings: Settings,
  entry: Entry,
  after: Match,
  result: Result,
) {
  const { id } = after.charter
  const endedAt = new Date(entry.at)
  const { listed, ladder, ratedLeft, tableId } = await tx.match.update({
    where: { id },
    data: {
      status: 'over',
      endedAt,
      chronicle: asJson(chronicleOf(after)),
      winner: result.winner,
      endedBy: result.by,
      roundsPlayed: after.rounds.length,
      hostAddress: null,
    },
    select: { listed: true, ladder: true, ratedLeft: true, tableId: true },
  })
  if (listed && result.by !== 'abort') {
    await tx.seat.updateMany({ where: { matchId: id }, data: { shownAt: endedAt } })
  }
  if (tableId) await markCharacters(tx, tableId, after, result, endedAt)
  if (!ladder) return
  await releaseDuelists(tx, after, entry)
  if (ratedLeft !== null && result.by !== 'abort') await settle(tx, settings, after, endedAt)
}
