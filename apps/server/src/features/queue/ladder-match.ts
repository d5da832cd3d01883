import { disciplineById, sumOf } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import type { Terms } from '../../core/matches/charter.ts'
import { Busy } from '../../core/matches/rater.ts'
import type { Account } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { inWords } from '../../platform/runtime/limits.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import { lockDuelists } from '../ladder/ratings.ts'
import { assertEligible } from '../rated/admission.ts'

/** How long an account must still wait for having left duels unplayed. */
export const waitOf = ({ queueOpensAt }: Account, now: number) =>
  Math.max(0, (queueOpensAt?.getTime() ?? 0) - now)

export const mustWait = (ms: number) =>
  new Refusal(
    'queue.wait',
    `Several rated duels in a row were left unplayed. The next can start in ${inWords(ms)}.`,
  )

/** Refuses unless all of these accounts can start a ladder duel now. Gives whether they are bots. */
export async function assertFreeToPair(tx: Tx, { time }: Needs<'time'>, players: string[]) {
  await lockDuelists(tx, players)
  const free = await tx.account.findMany({
    where: { playerId: { in: players }, ladderMatchId: null },
  })
  if (free.length < players.length) throw new Busy([])
  // One of them may have become a bot since a duel that was aborted.
  const accounts = await assertEligible(tx, players)
  const wait = Math.max(...free.map((account) => waitOf(account, time.now())))
  if (wait > 0) throw mustWait(wait)
  return accounts.some(({ bot }) => bot)
}

/** Starts a level duel between two free accounts. */
export function createLadderMatch(
  tx: Tx,
  services: Needs<'newMatches' | 'settings'>,
  discipline: string,
  players: string[],
  ofBots: boolean,
) {
  const terms: Terms = {
    discipline: disciplineById(discipline),
    setup: disciplineById(discipline).setup.parse({}),
    clock: 'standard',
    listed: true,
    perks: services.settings.WANDPLAY_RATED_PERKS,
    origin: 'ladder',
    rated: true,
  }
  return services.newMatches.pair(tx, {
    terms,
    players,
    // Bots' ratings must not lift their duel above people's in the lobby.
    appeal: (ratings) => (ofBots ? 0 : Math.round(sumOf(ratings) / ratings.length)),
  })
}
