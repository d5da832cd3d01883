import type pg from 'pg'
import { CPU, closedLoop, RATE } from '../closed-loop.ts'
import { withDatabase } from '../database.ts'
import type { Measure } from '../measure.ts'
import { percentiles } from '../report.ts'

const DELAY_MS = 5
const COMMIT = 'lone commit ms'

async function timeLoneCommit(db: pg.Client) {
  await db.query('CREATE TABLE timing (n int)')
  const times = []
  while (times.length < 21) {
    const began = performance.now()
    await db.query('INSERT INTO timing VALUES (1)')
    times.push(performance.now() - began)
  }
  await db.query('DROP TABLE timing')
  return percentiles(times)['p50 ms']
}

export const slowDisk: Measure<'duels' | 'seconds'> = {
  about: `The closed loop with ${DELAY_MS} ms added to each commit, against none.`,
  sizes: { duels: 200, seconds: 10 },
  needsPostgres: true,
  async take({ sizes, on }) {
    const delayedBy = (ms: number) =>
      withDatabase(async (database) => {
        // PostgreSQL then sleeps before each flush of its log. Commits that come during the sleep
        // share that flush, which is a little kinder than a real slow disk.
        await database.session((db) =>
          db.query(`ALTER ROLE CURRENT_USER SET commit_delay = ${1000 * ms};
            ALTER ROLE CURRENT_USER SET commit_siblings = 0`),
        )
        const commit = await database.session(timeLoneCommit)
        if (commit < ms) throw new Error(`a commit took ${commit} ms, so the delay does not hold`)
        const setting = { database, variant: `${ms} ms` }
        const speed = await on('postgres', (subject) => closedLoop(subject, sizes), setting)
        return { [COMMIT]: commit, ...speed }
      })
    const [quick, slow] = [await delayedBy(0), await delayedBy(DELAY_MS)]
    const ratios = { 'CPU ×': slow[CPU] / quick[CPU], 'rate ×': slow[RATE] / quick[RATE] }
    return { 'as it is': quick, [`${DELAY_MS} ms slower`]: { ...slow, ...ratios } }
  },
}
