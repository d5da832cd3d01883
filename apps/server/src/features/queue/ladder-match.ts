import { disciplineById, sumOf } from '@wandplay/rules'
import type { Needs } from '../../core/core.ts'
import type { Terms } from '../../core/matches/charter.ts'
import type { Occasion } from '../../core/matches/create.ts'
import { Busy } from '../../core/matches/rater.ts'
import { inWords } from '../../platform/runtime/limits.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Duelist, Duelists } from '../ladder/duelists.ts'
import { assertEligible } from '../rated/admission.ts'

/** How long an account must still wait for having left duels unplayed. */
export const waitOf = ({ queueOpensAt }: Duelist, now: number) =>
  Math.max(0, (queueOpensAt?.getTime() ?? 0) - now)

export const mustWait = (ms: number) =>
  new Refusal(
    'queue.wait',
    `Several rated duels in a row were left unplayed. The next can start in ${inWords(ms)}.`,
  )

/** Refuses unless all of these locked accounts can start a ladder duel now. Gives whether they are bots. */
export function assertFreeToPair(duelists: Duelists, players: string[], now: number) {
  if (players.some((player) => duelists.get(player)?.ladderMatchId !== null)) throw new Busy([])
  // One of them may have become a bot since a duel that was aborted.
  const accounts = assertEligible(duelists, players)
  const wait = Math.max(...accounts.map((account) => waitOf(account, now)))
  if (wait > 0) throw mustWait(wait)
  return accounts.some(({ bot }) => bot)
}

/** A level duel between two accounts. */
export function ladderOccasion(
  services: Needs<'settings'>,
  discipline: string,
  ofBots: boolean,
): Occasion {
  const terms: Terms = {
    discipline: disciplineById(discipline),
    setup: disciplineById(discipline).setup.parse({}),
    clock: 'standard',
    listed: true,
    perks: services.settings.WANDPLAY_RATED_PERKS,
    origin: 'ladder',
    rated: true,
  }
  return {
    terms,
    // Bots' ratings must not lift their duel above people's in the lobby.
    appeal: (ratings) => (ofBots ? 0 : Math.round(sumOf(ratings) / ratings.length)),
  }
}
