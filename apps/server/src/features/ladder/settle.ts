import { afterDuel, higherRank, rankOf, verdictFor } from '@wandplay/rules'
import type { Ending } from '../../core/matches/origin.ts'
import type { Prisma } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { insertRows, together } from '../../platform/database/sql.ts'
import type { Settings } from '../../platform/runtime/settings.ts'
import { type Duelist, type Duelists, ratingIn } from './duelists.ts'
import { type Form, formOf } from './form.ts'
import { afterMeeting } from './glicko.ts'
import { type Save, saveRatings } from './ratings.ts'

interface Side {
  account: Duelist
  form: Form
}

/** One player's entry in the ledger, and their rating after it. */
function outcomeFor(settings: Settings, { match, last }: Ending, own: Side, opponent: Side) {
  const { charter, players, result } = match
  const { form, account } = own
  const seat = players.indexOf(account.id)
  const verdict = verdictFor(result, charter.discipline.sides(match.setup)[seat])
  const glicko = afterMeeting(form.glicko, opponent.form.glicko, verdict)
  const career = afterDuel(form.career, verdict)
  const rank = rankOf(career, form.diploma, settings.WANDPLAY_RANK_RECORD)
  const at = new Date(last.at)
  const whose = { playerId: account.id, discipline: charter.discipline.id }

  const change = {
    ...whose,
    matchId: charter.id,
    seat,
    voids: false,
    opponentId: opponent.account.id,
    verdict,
    before: form.glicko.rating,
    after: glicko.rating,
    rankBefore: form.rank,
    rankAfter: rank,
    at,
  } satisfies Prisma.RatingChangeCreateManyInput
  const rating: Save[1] = {
    ...whose,
    ...glicko,
    ...career,
    recent: [...career.recent],
    highestRank: higherRank(rank, form.highestRank),
    bot: account.bot,
    playedAt: at,
  }
  return { account, change, rating }
}

/**
 * Changes the ratings and ranks of locked accounts, in the transaction that stores these results, and in
 * one statement with `beside`. Two results of one account take turns, and the ledger's ids give their order.
 */
export async function settle(
  tx: Tx,
  settings: Settings,
  duelists: Duelists,
  endings: readonly Ending[],
  beside: Prisma.Sql[],
) {
  const saves = new Map<string, Save>()
  const changes = endings.flatMap((ending) => {
    const discipline = ending.match.charter.discipline.id
    const keyOf = ({ id }: Duelist) => `${id} ${discipline}`
    const [one, other] = ending.match.players
      .flatMap((player) => duelists.get(player ?? '') ?? [])
      .map((account) => {
        const latest = saves.get(keyOf(account))?.[1] ?? ratingIn(account, discipline)
        return { account, form: formOf(account, latest, settings, ending.last.at) }
      })
    // One of them has deleted their account.
    if (!one || !other) return []
    const outcomes = [
      outcomeFor(settings, ending, one, other),
      outcomeFor(settings, ending, other, one),
    ]
    for (const { account, rating } of outcomes)
      saves.set(keyOf(account), [ratingIn(account, discipline), rating, account])
    return outcomes.map(({ change }) => change)
  })
  if (changes.length === 0) await tx.$executeRaw(together(beside))
  else await saveRatings(tx, [...saves.values()], [...beside, insertRows('RatingChange', changes)])
}
