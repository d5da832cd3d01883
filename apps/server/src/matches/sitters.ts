import type { Player } from '@wandplay/protocol'
import { type Entrant, entrantWith } from '@wandplay/rules'
import type { Tx } from '../database/database.ts'
import { freeDice } from '../dice.ts'
import { packsOf } from '../kits/kits.ts'
import { formOf } from '../ladder/form.ts'
import type { Settings } from '../settings.ts'
import type { Terms } from './charter.ts'

export interface Sitter {
  entrant: Entrant
  /** Their columns of the seat's row. */
  seat: {
    playerId: string
    rating?: number | undefined
    provisional?: boolean | undefined
    gear?: string[] | undefined
    characterId?: string
    characterName?: string
  }
}

/** What each of these players sits down with. Only accounts have a rank and a rating. */
export async function sittersOf(
  db: Tx,
  settings: Settings,
  { discipline, perks, ladder, level }: Pick<Terms, 'discipline' | 'perks'> & Partial<Terms>,
  entering: readonly { id: string; kind?: Player['kind'] }[],
  at: number,
): Promise<Sitter[]> {
  const players = entering.map(({ id }) => id)
  const accounts = entering.every(({ kind }) => kind === 'guest' || kind === 'builtin')
    ? []
    : await db.account.findMany({
        where: { playerId: { in: players } },
        select: {
          playerId: true,
          diploma: true,
          ratings: { where: { discipline: discipline.id } },
        },
      })
  const packs = await packsOf(db, discipline, players, !ladder && !level)
  return players.map((playerId) => {
    const account = accounts.find((each) => each.playerId === playerId)
    const form = account && formOf(account, account.ratings[0], settings, at)
    const pack = packs.get(playerId)
    const entrant = { ...(perks && { rank: form?.rank }), ...pack?.entrant }
    return {
      entrant: entrantWith(discipline, entrant, freeDice),
      seat: { playerId, rating: form?.points, provisional: form?.provisional, gear: pack?.gear },
    }
  })
}
