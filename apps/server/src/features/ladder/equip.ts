import type { Needs } from '../../core/core.ts'
import type { Equip } from '../../core/matches/seat-holders.ts'
import { formOf } from './form.ts'

/** Accounts sit down with their rating, and with their rank where perks count. */
export const withRanks =
  ({ settings, time }: Needs<'settings' | 'time'>): Equip =>
  async (db, { discipline, perks }, players) => {
    const accounts = players.every(({ kind }) => kind === 'guest' || kind === 'builtin')
      ? []
      : await db.account.findMany({
          where: { playerId: { in: players.map(({ id }) => id) } },
          select: {
            playerId: true,
            diploma: true,
            ratings: { where: { discipline: discipline.id } },
          },
        })
    return new Map(
      accounts.map((account) => {
        const { rank, points, provisional } = formOf(
          account,
          account.ratings[0],
          settings,
          time.now(),
        )
        const seat = { rating: points, provisional }
        return [account.playerId, { entrant: perks ? { rank } : {}, seat }]
      }),
    )
  }
