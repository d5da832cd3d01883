import { disciplineById, sumOf } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import type { Terms } from '../../core/matches/charter.ts'
import type { Account } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { inWords } from '../../platform/runtime/limits.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { DAY_MS } from '../../platform/runtime/time.ts'
import { lockLadder } from '../ladder/ratings.ts'

/** Rated duels between the same two accounts, in any 24 hours. */
const DAILY_LIMIT = 10

/** How long an account must still wait for having left duels unplayed. */
export const waitOf = ({ queueOpensAt }: Account, now: number) =>
  Math.max(0, (queueOpensAt?.getTime() ?? 0) - now)

export const mustWait = (ms: number) =>
  new Refusal(
    'queue.wait',
    `Several rated duels in a row were left unplayed. The next can start in ${inWords(ms)}.`,
  )

/**
 * Takes the ladder's lock, and refuses unless all of these accounts can start a rated duel now.
 * Gives whether they are bots.
 */
export async function assertFreeToPair(tx: Tx, { time }: Needs<'time'>, players: string[]) {
  await lockLadder(tx)
  const free = await tx.account.findMany({
    where: { playerId: { in: players }, banned: false, ladderMatchId: null },
    include: { player: { select: { bot: true } } },
  })
  if (free.length < players.length) {
    throw new Refusal('queue.busy', 'One of you is in another rated duel, or has left.')
  }
  // One of them may have become a bot since a duel that was aborted.
  if (new Set(free.map(({ player }) => player.bot)).size > 1) {
    throw new Refusal('queue.apart', 'A bot and a person cannot have a rated duel.')
  }
  const wait = Math.max(...free.map((account) => waitOf(account, time.now())))
  if (wait > 0) throw mustWait(wait)
  return free.some(({ player }) => player.bot)
}

/** Starts a level duel between two free accounts. Needs the ladder's lock. */
export async function createLadderMatch(
  tx: Tx,
  services: Needs<'newMatches' | 'settings' | 'time'>,
  discipline: string,
  players: string[],
  ofBots: boolean,
) {
  const since = new Date(services.time.now() - DAY_MS)
  const today = await tx.ratingChange.count({
    where: { playerId: players[0], opponentId: players[1], voids: false, at: { gt: since } },
  })
  const terms: Terms = {
    discipline: disciplineById(discipline),
    setup: disciplineById(discipline).setup.parse({}),
    clock: 'standard',
    listed: true,
    perks: services.settings.WANDPLAY_RATED_PERKS,
    origin: 'ladder',
    level: true,
  }
  const ratedLeft = today < DAILY_LIMIT ? DAILY_LIMIT - today - 1 : undefined
  const ladderMatchId = await services.newMatches.pair(tx, {
    terms,
    players,
    columns: { ratedLeft },
    // Bots' ratings must not lift their duel above people's in the lobby.
    appeal: (ratings) => (ofBots ? 0 : Math.round(sumOf(ratings) / ratings.length)),
  })
  const where = { playerId: { in: players } }
  await tx.account.updateMany({ where, data: { ladderMatchId } })
  await tx.seek.deleteMany({ where })
  return ladderMatchId
}
