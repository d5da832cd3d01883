import { CPU, closedLoop, DATABASE_CPU, RATE, type Speed } from '../closed-loop.ts'
import { withDatabase } from '../database.ts'
import { fillHistory } from '../history.ts'
import type { Measure } from '../measure.ts'
import { atMost, progress, type Table } from '../report.ts'

const costOf = (speed: Speed) => ({
  [RATE]: speed[RATE],
  [CPU]: speed[CPU],
  [DATABASE_CPU]: speed[DATABASE_CPU],
})

function grown(speed: Speed, base: Speed) {
  const server = speed[CPU] / base[CPU]
  const database = base[DATABASE_CPU] ? speed[DATABASE_CPU] / base[DATABASE_CPU] : 0
  return {
    ...costOf(speed),
    'server ×': server,
    ...(database > 0 && { 'PostgreSQL ×': database }),
    'target, each': atMost(1.25, Math.max(server, database)),
  }
}

export const growth: Measure<'duels' | 'seconds' | 'history'> = {
  about: 'CPU a round with ten times the duels and, on postgres, ten times the stored matches.',
  sizes: { duels: 200, seconds: 10, history: 10_000 },
  async take({ sizes: { duels, seconds, history }, servers, on }) {
    const table: Table = {}
    for (const name of servers) {
      const withDuels = (duels: number) =>
        on(name, (subject) => closedLoop(subject, { duels, seconds }), {
          variant: `${duels} duels`,
        })
      const few = await withDuels(duels)
      table[`${name}, ${duels} duels`] = costOf(few)
      table[`${name}, ${10 * duels} duels`] = grown(await withDuels(10 * duels), few)
    }
    if (!servers.includes('postgres')) return table

    await withDatabase(async (database) => {
      const play = (variant: string, seconds: number) =>
        on('postgres', (subject) => closedLoop(subject, { duels, seconds }), { database, variant })
      const withHistory = async (matches: number) => {
        progress(`Copying matches until ${matches} are stored`)
        const stored = await database.session(async (db) => {
          // The last run's unfinished duels would time out during this one.
          await db.query(`DELETE FROM "Match" WHERE status <> 'over'`)
          return fillHistory(db, matches)
        })
        return [`postgres, ${stored} stored`, await play(`${matches} stored`, seconds)] as const
      }
      await play('matches to copy', 2)
      const [shortTitle, short] = await withHistory(history)
      const [longTitle, long] = await withHistory(10 * history)
      table[shortTitle] = costOf(short)
      table[longTitle] = grown(long, short)
    })
    return table
  },
}
