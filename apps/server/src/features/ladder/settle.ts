import { afterDuel, higherRank, type Result, rankOf, verdictFor } from '@wandplay/rules'
import type { Match } from '@wandplay/rules/match'
import type { Tx } from '../../platform/database/database.ts'
import type { Settings } from '../../platform/runtime/settings.ts'
import { formOf } from './form.ts'
import { afterMeeting } from './glicko.ts'
import { lockDuelists, saveRatings } from './ratings.ts'

/**
 * Changes both ratings and both ranks, in the transaction that stores the result. Two results of one
 * account take turns, and the ledger's ids give their order.
 */
export async function settle(tx: Tx, settings: Settings, match: Match, result: Result, at: Date) {
  const { charter } = match
  const players = match.players.filter((id) => id !== null)
  const discipline = charter.discipline.id
  await lockDuelists(tx, players)
  const accounts = await tx.account.findMany({
    where: { playerId: { in: players } },
    include: { ratings: { where: { discipline } }, player: { select: { bot: true } } },
  })
  const duelists = accounts.map((account) => ({
    account,
    form: formOf(account, account.ratings[0], settings, at.getTime()),
  }))

  const outcomes = duelists.flatMap(({ account, form }) => {
    const opponent = duelists.find((other) => other.account !== account)
    if (!opponent) return []
    const { playerId } = account
    const seat = players.indexOf(playerId)
    const verdict = verdictFor(result, charter.discipline.sides(match.setup)[seat])
    const glicko = afterMeeting(form.glicko, opponent.form.glicko, verdict)
    const career = afterDuel(form.career, verdict)
    const rank = rankOf(career, form.diploma, settings.WANDPLAY_RANK_RECORD)

    const change = {
      matchId: charter.id,
      seat,
      voids: false,
      playerId,
      opponentId: opponent.account.playerId,
      discipline,
      verdict,
      before: form.glicko.rating,
      after: glicko.rating,
      rankBefore: form.rank,
      rankAfter: rank,
      at,
    }
    const highestRank = higherRank(rank, form.highestRank)
    const recent = [...career.recent]
    const rating = { playerId, discipline, ...glicko, ...career, recent, highestRank, playedAt: at }
    return { account, change, rating: { ...rating, ...account.player } }
  })
  await tx.ratingChange.createMany({ data: outcomes.map(({ change }) => change) })
  await saveRatings(
    tx,
    outcomes.map(({ account, rating }) => [account.ratings[0], rating, account]),
  )
}
