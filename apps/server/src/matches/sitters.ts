import { disciplineById, type Entrant, entrantWith } from '@wandplay/rules'
import type { Tx } from '../database/database.ts'
import { freeDice } from '../dice.ts'
import type { Prisma } from '../generated/prisma/client.ts'
import { formOf } from '../ladder/form.ts'
import type { Settings } from '../settings.ts'

export interface Sitter {
  entrant: Entrant
  seat: Pick<
    Prisma.SeatCreateManyMatchInput,
    'rating' | 'provisional' | 'characterId' | 'characterName'
  > & { playerId: string }
}

/** What each of these players sits down with. Only accounts have a rank and a rating. */
export async function sittersOf(
  db: Tx,
  settings: Settings,
  { discipline, perks }: { discipline: string; perks: boolean },
  players: readonly string[],
  at: number,
): Promise<Sitter[]> {
  const accounts = await db.account.findMany({
    where: { playerId: { in: [...players] } },
    select: { playerId: true, diploma: true, ratings: { where: { discipline } } },
  })
  return players.map((playerId) => {
    const account = accounts.find((each) => each.playerId === playerId)
    const form = account && formOf(account, account.ratings[0], settings, at)
    return {
      entrant: entrantWith(disciplineById(discipline), perks ? { rank: form?.rank } : {}, freeDice),
      seat: { playerId, rating: form?.points, provisional: form?.provisional },
    }
  })
}
