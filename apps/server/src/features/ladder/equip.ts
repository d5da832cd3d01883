import type { Needs } from '../../core/core.ts'
import type { Equip } from '../../core/matches/seat-holders.ts'
import { sqlIn } from '../../platform/database/sql.ts'
import { ratingIn, readDuelists } from './duelists.ts'
import { formOf } from './form.ts'

/** Accounts sit down with their rating, and with their rank where perks count. */
export const withRanks =
  ({ settings, time }: Needs<'settings' | 'time'>): Equip =>
  async (db, { discipline, perks }, players) => {
    const ids = players.flatMap(({ id, kind }) =>
      kind === 'guest' || kind === 'builtin' ? [] : id,
    )
    const accounts = ids.length > 0 ? [...(await readDuelists(sqlIn(db), ids)).values()] : []
    return new Map(
      accounts.map((account) => {
        const stored = ratingIn(account, discipline.id)
        const { rank, points, provisional } = formOf(account, stored, settings, time.now())
        const seat = { rating: points, provisional }
        return [account.id, { entrant: perks ? { rank } : {}, seat }]
      }),
    )
  }
