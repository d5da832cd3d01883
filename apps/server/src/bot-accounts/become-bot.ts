import type { Player } from '@wandplay/protocol'
import type { Tx } from '../database/database.ts'
import { lockLadder } from '../ladder/ratings.ts'
import { PUBLIC_PLAYER } from '../players/sessions.ts'
import { accountRequired, Refusal } from '../refusal.ts'
import type { Services } from '../services.ts'

const refused = (message: string) => new Refusal(409, 'account.cannot_be_bot', message)

/** Those who have left count too, since they can rejoin a Swiss and their results stand. */
export async function assertNoPeopleOnlyTournament(tx: Tx, playerId: string) {
  const tournament = await tx.tournament.findFirst({
    where: {
      admitsBots: false,
      status: { in: ['open', 'running'] },
      entrants: { some: { playerId } },
    },
    select: { name: true },
  })
  if (tournament) {
    throw refused(`You are entered in “${tournament.name}”, which does not admit bots.`)
  }
}

/** For good, and only with no rated duel, so that no rating ever crosses between the ladders. */
export async function becomeBot({ db, hall }: Services, { id: playerId }: Player) {
  const player = await db.$transaction(async (tx) => {
    await lockLadder(tx)
    const account = await tx.account.findUnique({
      where: { playerId },
      select: { ladderMatchId: true, ratings: true, player: { select: PUBLIC_PLAYER } },
    })
    if (!account) throw accountRequired('A bot needs an account.')
    if (account.player.bot) return account.player
    if (account.ratings.length > 0 || account.ladderMatchId) {
      throw refused('This account has had a rated duel. Sign up a new one for your bot.')
    }
    await assertNoPeopleOnlyTournament(tx, playerId)
    return tx.player.update({ where: { id: playerId }, data: { bot: true }, select: PUBLIC_PLAYER })
  })
  await hall.playerChanged(playerId)
  return player
}
