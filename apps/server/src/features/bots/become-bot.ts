import type { Player } from '@wandplay/protocol'
import type { Needs } from '../../core/core.ts'
import { seatedIn } from '../../core/matches/origin.ts'
import { PUBLIC_PLAYER } from '../../core/players/sessions.ts'
import { accountRequired, Refusal } from '../../platform/runtime/refusal.ts'
import { lockLadder } from '../ladder/ratings.ts'
import { assertNoPeopleOnlyTournament } from '../tournaments/acts.ts'

const refused = (message: string) => new Refusal('account.cannot_be_bot', message)

/** For good, and only with no rated duel, so that no rating ever crosses between the ladders. */
export async function becomeBot(
  { db, players }: Needs<'db' | 'players'>,
  { id: playerId }: Player,
) {
  const player = await db.$transaction(async (tx) => {
    await lockLadder(tx)
    const account = await tx.account.findUnique({
      where: { playerId },
      select: { ratings: true, player: { select: PUBLIC_PLAYER } },
    })
    if (!account) throw accountRequired('A bot needs an account.')
    if (account.player.bot) return account.player
    const unfinished = { rated: true, status: { not: 'over' }, ...seatedIn(playerId) } as const
    if (account.ratings.length > 0 || (await tx.match.count({ where: unfinished }))) {
      throw refused('This account has had a rated duel. Sign up a new one for your bot.')
    }
    await assertNoPeopleOnlyTournament(tx, playerId)
    return tx.player.update({ where: { id: playerId }, data: { bot: true }, select: PUBLIC_PLAYER })
  })
  await players.changed(playerId)
  return player
}
