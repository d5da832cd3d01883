import { seatedIn } from '../../core/matches/origin.ts'
import { Busy } from '../../core/matches/rater.ts'
import type { Tx } from '../../platform/database/database.ts'
import { accountRequired, Refusal } from '../../platform/runtime/refusal.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { lockDuelists } from '../ladder/ratings.ts'

/** Rated duels between the same two accounts: those that ended in 24 hours, and those under way. */
const DAILY_LIMIT = 10

/** Locks these players' accounts, and refuses unless they may have a rated duel together. */
export async function assertEligible(tx: Tx, players: readonly string[]) {
  const accounts = await lockDuelists(tx, players)
  if (accounts.length < players.length)
    throw accountRequired('A rated duel is for accounts, not guests.')
  if (accounts.some(({ banned }) => banned)) throw new Busy([])
  if (new Set(accounts.map(({ bot }) => bot)).size > 1) {
    throw new Refusal('queue.apart', 'A bot and a person cannot have a rated duel.')
  }
  return accounts
}

/** How many more duels between them would count today after this one, or null if it will not. */
export async function ratedLeft(tx: Tx, id: string, [one, other]: readonly string[], now: number) {
  if (!one || !other) return DAILY_LIMIT - 1
  const ended = await tx.ratingChange.count({
    where: { playerId: one, opponentId: other, voids: false, at: { gt: new Date(now - DAY_MS) } },
  })
  const underWay = await tx.match.count({
    where: {
      id: { not: id },
      status: 'playing',
      ratedLeft: { not: null },
      AND: [seatedIn(one), seatedIn(other)],
    },
  })
  const left = DAILY_LIMIT - ended - underWay - 1
  return left < 0 ? null : left
}

/** Locks these players' accounts, and gives those whose clock of seconds is running in a rated duel. */
export async function busyAmong(tx: Tx, players: readonly string[]) {
  const accounts = await lockDuelists(tx, players)
  return accounts.flatMap(({ id, ladderMatchId }) => (ladderMatchId ? id : []))
}

export async function occupy(tx: Tx, ladderMatchId: string, players: readonly string[]) {
  const busy = await busyAmong(tx, players)
  if (busy.length > 0) throw new Busy(busy)
  await tx.account.updateMany({
    where: { playerId: { in: [...players] } },
    data: { ladderMatchId },
  })
}

export const release = (tx: Tx, ladderMatchId: string) =>
  tx.account.updateMany({ where: { ladderMatchId }, data: { ladderMatchId: null } })
