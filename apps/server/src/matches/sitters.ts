import type { Tx } from '../database/database.ts'
import { formOf } from '../ladder/form.ts'
import type { Settings } from '../settings.ts'

/** The rank and the rating with which each of these players sits down. Only accounts have them. */
export async function sittersOf(
  db: Tx,
  settings: Settings,
  discipline: string,
  players: readonly string[],
  at: number,
) {
  const accounts = await db.account.findMany({
    where: { playerId: { in: [...players] } },
    select: { playerId: true, diploma: true, ratings: { where: { discipline } } },
  })
  return players.map((playerId) => {
    const account = accounts.find((each) => each.playerId === playerId)
    const form = account && formOf(account, account.ratings[0], settings, at)
    return {
      rank: form?.rank,
      seat: { playerId, rating: form?.points, provisional: form?.provisional },
    }
  })
}
