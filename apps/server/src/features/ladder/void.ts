import type { RatingChange } from '../../generated/prisma/client.ts'
import type { Tx } from '../../platform/database/database.ts'
import { Refusal } from '../../platform/runtime/refusal.ts'
import type { Settings } from '../../platform/runtime/settings.ts'
import { formOf } from './form.ts'
import { lockLadder, saveRating } from './ratings.ts'
import { retell } from './retelling.ts'

/** Undoes a rated result by further entries in the ledger. The duel itself stays as it was played. */
export async function voidResult(tx: Tx, settings: Settings, matchId: string, at: Date) {
  await lockLadder(tx)
  const changes = await tx.ratingChange.findMany({ where: { matchId } })
  if (changes.length === 0) {
    throw new Refusal('match.not_rated', 'No rated result has that id. Check the link.')
  }
  if (changes.some(({ voids }) => voids)) {
    throw new Refusal('match.already_void', 'That result is void already.')
  }
  for (const change of changes) await compensate(tx, settings, change, at)
}

async function compensate(tx: Tx, settings: Settings, { id, ...change }: RatingChange, at: Date) {
  const { playerId, discipline, matchId } = change
  const account = await tx.account.findUnique({
    where: { playerId },
    include: { ratings: { where: { discipline } } },
  })
  const stored = account?.ratings[0]
  if (!account || !stored) {
    // The account has been deleted since. The entry still marks the result as void.
    const reversed = { before: change.after, after: change.before }
    await tx.ratingChange.create({ data: { ...change, ...reversed, voids: true, at } })
    return
  }

  // A result cannot be taken out of the middle of a career, so the career is told again without it.
  const form = formOf(account, stored, settings, at.getTime())
  const others = { playerId, discipline, matchId: { not: matchId } }
  const { career, rank, highestRank } = await retell(tx, settings, others, form.diploma)

  const rating = stored.rating - (change.after - change.before)
  const undone = { before: stored.rating, after: rating, rankBefore: form.rank, rankAfter: rank }
  await tx.ratingChange.create({ data: { ...change, ...undone, voids: true, at } })
  const recent = [...career.recent]
  await saveRating(tx, stored, { ...stored, ...career, recent, rating, highestRank }, account)
}
